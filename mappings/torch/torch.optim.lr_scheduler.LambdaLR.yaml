api: torch.optim.lr_scheduler.LambdaLR
description:
  zh: 学习率等于初始学习率乘以一个关于轮次的函数。
  en: Sets the learning rate to the initial rate times a function of the epoch.
signature: (optimizer, lr_lambda, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.LambdaDecay
  signature: (learning_rate, lr_lambda, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.LambdaDecay(optimizer.get_lr(), lr_lambda)) or scheduler
composite: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: lr_lambda
    paddle: lr_lambda
    note:
      zh: 接收轮次、返回初始学习率倍数的函数。
      en: A function from the epoch to a multiple of the initial rate.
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
      scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda epoch: 1 / (1 + epoch))
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scheduler = paddle.optimizer.lr.LambdaDecay(optimizer.get_lr(), lambda epoch: 1 / (1 + epoch))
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
      scheduler = torch.optim.lr_scheduler.LambdaLR(
          optimizer, lambda epoch: 1 / (1 + epoch)
      )
      rates = []
      for epoch in range(7):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(0.1, lambda epoch: 1 / (1 + epoch))
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(7):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - title:
      zh: 从中途恢复
      en: Resuming part of the way through
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda epoch: 0.9**epoch)
      for epoch in range(3):
          scheduler.step()
      scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda epoch: 0.9**epoch, last_epoch=2)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.param_groups[0]['lr'])
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(0.1, lambda epoch: 0.9**epoch)
      for epoch in range(3):
          scheduler.step()
      rates = []
      for epoch in range(3):
          rates.append(scheduler())
          scheduler.step()
      result = rates
caveats:
  - note:
      zh: Paddle 的 `lr_lambda` 只能是一个函数，不能像 PyTorch 那样用列表为每个参数组各指定一个。请为每组各建一个优化器和调度器。
      en: Paddle’s `lr_lambda` must be one function, not PyTorch’s list with one for each parameter group. Build an optimiser and a scheduler for each group.
    if: isinstance(lr_lambda, (list, tuple))
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.LambdaLR(
            optimizer, [lambda epoch: 0.5 ** epoch]
        )
        rates = []
        for epoch in range(3):
            rates.append(optimizer.param_groups[0]['lr'])
            optimizer.step()
            scheduler.step()
        result = rates
      paddle: |-
        scheduler = paddle.optimizer.lr.LambdaDecay(0.1, [lambda epoch: 0.5 ** epoch])
        optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
        rates = []
        for epoch in range(3):
            rates.append(optimizer.get_lr())
            optimizer.step()
            scheduler.step()
        result = rates
    remedy: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(0.1, lambda epoch: 0.5 ** epoch)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(3):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
