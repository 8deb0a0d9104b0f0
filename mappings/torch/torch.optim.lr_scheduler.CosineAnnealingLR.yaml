api: torch.optim.lr_scheduler.CosineAnnealingLR
description:
  zh: 让学习率沿余弦曲线从初始值降到 `eta_min`。
  en: Lowers the learning rate along a cosine from its initial value to `eta_min`.
signature: (optimizer, T_max, eta_min=0.0, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.CosineAnnealingDecay
  signature: (learning_rate, T_max, eta_min=0, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.CosineAnnealingDecay(optimizer.get_lr(), T_max, eta_min)) or scheduler
composite: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: T_max
    paddle: T_max
    note:
      zh: 降到最低所用的步数，此后学习率会回升；Paddle 只接受整数。
      en: The steps taken to reach the bottom, after which the rate rises again; Paddle takes only an integer.
  - torch: eta_min
    paddle: eta_min
    note:
      zh: 余弦曲线最低处的学习率。
      en: The learning rate at the bottom of the cosine.
  - torch: last_epoch
    paddle: last_epoch
  - paddle: verbose
examples:
  - for: [optimizer]
    title:
      zh: 把调度器交给优化器
      en: Hand the scheduler to the optimiser
    note:
      zh: 先创建调度器，再把它作为 `learning_rate` 交给优化器；优化器已经建好时用 `optimizer.set_lr_scheduler(scheduler)`。两边都在 `optimizer.step()` 之后调用 `scheduler.step()`。
      en: Build the scheduler first and hand it to the optimiser as `learning_rate`; for an optimiser that exists already, use `optimizer.set_lr_scheduler(scheduler)`. Both sides call `scheduler.step()` after `optimizer.step()`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=4)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.CosineAnnealingDecay(0.1, T_max=4)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - for: [optimizer]
    title:
      zh: 逐步比较学习率
      en: The rate at each step
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(
          optimizer, T_max=4, eta_min=0.01
      )
      rates = []
      for epoch in range(7):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.CosineAnnealingDecay(0.1, T_max=4, eta_min=0.01)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(7):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
caveats:
  - note:
      zh: 传入 `last_epoch` 时，Paddle 把初始学习率当作上一轮的学习率往下推，得到的值偏大。应改为创建之后调用 `scheduler.step(last_epoch + 1)`。
      en: Given `last_epoch`, Paddle takes the initial rate for the previous epoch's and carries on from it, which is too high. Build the scheduler without it and call `scheduler.step(last_epoch + 1)`.
    if: last_epoch != -1
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([{'params': [w], 'initial_lr': 0.1}], lr=0.05)
        scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, 8, last_epoch=3)
        optimizer.step()
        scheduler.step()
        result = scheduler.get_last_lr()[0]
      paddle: |-
        scheduler = paddle.optimizer.lr.CosineAnnealingDecay(0.1, 8, last_epoch=3)
        scheduler.step()
        result = scheduler()
    remedy: |-
      scheduler = paddle.optimizer.lr.CosineAnnealingDecay(0.1, 8)
      scheduler.step(3 + 1)
      scheduler.step()
      result = scheduler()
