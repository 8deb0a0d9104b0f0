api: torch.optim.lr_scheduler.LRScheduler.step
description:
  zh: 让调度器前进一步并更新学习率。
  en: Advances the scheduler by one step and updates the learning rate.
signature: (epoch=None)
paddle:
  api: paddle.optimizer.lr.LRScheduler.step
  signature: (epoch=None)
params:
  - torch: epoch
    paddle: epoch
    note:
      zh: 直接跳到哪一轮，不指定时前进一轮；PyTorch 已不建议传它。
      en: The epoch to jump to; one further if not given. PyTorch discourages passing it.
examples:
  - setup: w = torch.nn.Parameter(torch.ones(2))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 1)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scheduler = paddle.optimizer.lr.StepDecay(optimizer.get_lr(), 1)
      optimizer.set_lr_scheduler(scheduler)
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - title:
      zh: 用于训练
      en: In training
    note:
      zh: 两边的优化器都不会自动调用 `scheduler.step()`。
      en: Neither optimiser calls `scheduler.step()` by itself.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 2, gamma=0.5)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
    paddle: |-
      scheduler = paddle.optimizer.lr.StepDecay(0.1, 2, gamma=0.5)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
caveats:
  - note:
      zh: 调度器没有交给优化器时，Paddle 不会报错，学习率却始终不变。请把它作为 `learning_rate` 传给优化器，或调用 `optimizer.set_lr_scheduler(scheduler)`。
      en: If the scheduler is never handed to the optimiser, Paddle raises no error and the rate never changes. Pass it to the optimiser as `learning_rate`, or call `optimizer.set_lr_scheduler(scheduler)`.
    inputs: [later-use]
    usual: true
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)
        rates = []
        for epoch in range(3):
            rates.append(optimizer.param_groups[0]['lr'])
            optimizer.step()
            scheduler.step()
        result = rates
      paddle: |-
        optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
        scheduler = paddle.optimizer.lr.ExponentialDecay(0.1, 0.5)
        rates = []
        for epoch in range(3):
            rates.append(optimizer.get_lr())
            optimizer.step()
            scheduler.step()
        result = rates
    remedy: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scheduler = paddle.optimizer.lr.ExponentialDecay(0.1, 0.5)
      optimizer.set_lr_scheduler(scheduler)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
