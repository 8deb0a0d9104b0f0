api: torch.optim.lr_scheduler.LinearLR
description:
  zh: 让学习率的倍数从 `start_factor` 线性变到 `end_factor`，常用于预热。
  en: Moves the learning rate's factor linearly from `start_factor` to `end_factor`, often as a warm-up.
signature: (optimizer, start_factor=0.3333333333333333, end_factor=1.0, total_iters=5, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.LinearLR
  signature: (learning_rate, total_steps, start_factor=0.3333333333333333, end_factor=1.0, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.LinearLR(optimizer.get_lr(), total_iters, start_factor, end_factor)) or scheduler
composite: true
by_keyword: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: start_factor
    paddle: start_factor
    note:
      zh: 第一步的学习率是初始值的几倍。
      en: The multiple of the initial rate at the first step.
  - torch: end_factor
    paddle: end_factor
    note:
      zh: 最终的学习率是初始值的几倍。
      en: The multiple of the initial rate at the end.
  - torch: total_iters
    paddle: total_steps
    note:
      zh: 用多少步到达 `end_factor`，此后保持不变。
      en: The steps taken to reach `end_factor`, which then holds.
    set: '5'
  - torch: last_epoch
    paddle: last_epoch
  - paddle: verbose
examples:
  - for: [optimizer]
    note:
      zh: Paddle 的调度器建好后要交给优化器，否则学习率不变。
      en: Paddle’s scheduler must be handed to the optimiser, or the learning rate stays as it is.
    setup: w = torch.nn.Parameter(torch.ones(2))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.LinearLR(optimizer, total_iters=4)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scheduler = paddle.optimizer.lr.LinearLR(optimizer.get_lr(), total_steps=4)
      optimizer.set_lr_scheduler(scheduler)
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - for: [optimizer]
    note:
      zh: 先创建调度器，再把它作为 `learning_rate` 交给优化器；优化器已经建好时用 `optimizer.set_lr_scheduler(scheduler)`。两边都在 `optimizer.step()` 之后调用 `scheduler.step()`。
      en: Build the scheduler first and hand it to the optimiser as `learning_rate`; for an optimiser that exists already, use `optimizer.set_lr_scheduler(scheduler)`. Both sides call `scheduler.step()` after `optimizer.step()`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.LinearLR(
          optimizer, start_factor=0.25, total_iters=4
      )
      rates = []
      for epoch in range(7):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.LinearLR(0.1, total_steps=4, start_factor=0.25)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(7):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
caveats:
  - note:
      zh: 用 `last_epoch` 恢复时，Paddle 把初始学习率当成已经衰减过的值继续往下算，之后的学习率全都不对。请不要传 `last_epoch`，改为先调用 `step()` 相应的次数。
      en: Resumed with `last_epoch`, Paddle goes on from the initial rate as if it were the current one, so every later rate is wrong. Leave it out, and call `step()` that many times first.
    if: last_epoch != -1
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.LinearLR(optimizer, 0.5, 1.0, 10)
        for epoch in range(3):
            scheduler.step()
        scheduler = torch.optim.lr_scheduler.LinearLR(optimizer, 0.5, 1.0, 10, last_epoch=2)
        rates = []
        for epoch in range(3):
            rates.append(optimizer.param_groups[0]['lr'])
            scheduler.step()
        result = rates
      paddle: |-
        scheduler = paddle.optimizer.lr.LinearLR(0.1, 10, 0.5, 1.0, last_epoch=2)
        rates = []
        for epoch in range(3):
            rates.append(scheduler())
            scheduler.step()
        result = rates
    remedy: |-
      scheduler = paddle.optimizer.lr.LinearLR(0.1, 10, 0.5, 1.0)
      for epoch in range(3):
          scheduler.step()
      rates = []
      for epoch in range(3):
          rates.append(scheduler())
          scheduler.step()
      result = rates
