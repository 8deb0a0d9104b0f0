api: torch.optim.lr_scheduler.ConstantLR
description:
  zh: 在最初 `total_iters` 步把学习率乘以 `factor`，此后恢复原值。
  en: Multiplies the learning rate by `factor` for the first `total_iters` steps, then restores it.
signature: (optimizer, factor=0.3333333333333333, total_iters=5, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.PiecewiseDecay
  signature: (boundaries, values, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.PiecewiseDecay([total_iters], [optimizer.get_lr() * factor, optimizer.get_lr()])) or scheduler
composite: true
by_keyword: true
params:
  - torch: optimizer
    action: rewrite
  - torch: factor
    paddle: values
    differs: usage
    note:
      zh: 起始阶段的学习率倍数；Paddle 直接列出两个阶段的学习率。
      en: The multiplier of the rate in the first phase; Paddle lists the rates of the two phases.
    set: '[optimizer.get_lr() / 3, optimizer.get_lr()]'
    convert: '[optimizer.get_lr() * factor, optimizer.get_lr()]'
  - torch: total_iters
    paddle: boundaries
    note:
      zh: 起始阶段持续多少步。
      en: How many steps the opening stage lasts.
    set: '[5]'
    convert: '[total_iters]'
  - torch: last_epoch
    paddle: last_epoch
  - paddle: verbose
examples:
  - for: [optimizer, factor, total_iters]
    title:
      zh: 把调度器交给优化器
      en: Hand the scheduler to the optimiser
    note:
      zh: 先创建调度器，再把它作为 `learning_rate` 交给优化器；优化器已经建好时用 `optimizer.set_lr_scheduler(scheduler)`。两边都在 `optimizer.step()` 之后调用 `scheduler.step()`。
      en: Build the scheduler first and hand it to the optimiser as `learning_rate`; for an optimiser that exists already, use `optimizer.set_lr_scheduler(scheduler)`. Both sides call `scheduler.step()` after `optimizer.step()`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.5, total_iters=3)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.PiecewiseDecay(boundaries=[3], values=[0.1 * 0.5, 0.1])
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - for: [optimizer, factor, total_iters]
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.ConstantLR(
          optimizer, factor=0.5, total_iters=3
      )
      rates = []
      for epoch in range(5):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.PiecewiseDecay(
          boundaries=[3], values=[0.1 * 0.5, 0.1]
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(5):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
    title:
      zh: 逐步比较学习率
      en: The rate at each step
  - title:
      zh: 从中途恢复
      en: Resuming part of the way through
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.ConstantLR(optimizer, 0.5, 5)
      for epoch in range(3):
          scheduler.step()
      scheduler = torch.optim.lr_scheduler.ConstantLR(optimizer, 0.5, 5, last_epoch=2)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.param_groups[0]['lr'])
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.PiecewiseDecay([5], [0.05, 0.1])
      for epoch in range(3):
          scheduler.step()
      rates = []
      for epoch in range(3):
          rates.append(scheduler())
          scheduler.step()
      result = rates
caveats:
  - note:
      zh: '`total_iters=0` 时，PyTorch 的学习率始终乘着 `factor`，Paddle 则从不乘。'
      en: With `total_iters=0` PyTorch keeps the rate multiplied by `factor` for good, and Paddle never multiplies it.
    if: total_iters == 0
    example:
      setup: w = torch.nn.Parameter(torch.ones(1))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.ConstantLR(optimizer, 0.5, total_iters=0)
        w.sum().backward()
        optimizer.step()
        result = w
      paddle: |-
        scheduler = paddle.optimizer.lr.PiecewiseDecay([0], [0.05, 0.1])
        optimizer = paddle.optimizer.SGD(scheduler, [w])
        w.sum().backward()
        optimizer.step()
        result = w
    fix: {arguments: {total_iters: 'float("inf")'}}
