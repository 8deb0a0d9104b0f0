api: torch.optim.lr_scheduler.MultiplicativeLR
description:
  zh: 每一轮把当前学习率乘以一个函数给出的系数。
  en: Multiplies the current learning rate each epoch by the factor that a function gives.
signature: (optimizer, lr_lambda, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.MultiplicativeDecay
  signature: (learning_rate, lr_lambda, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.MultiplicativeDecay(optimizer.get_lr(), lr_lambda)) or scheduler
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
      zh: 接收轮次、返回本轮系数的函数。Paddle 每一步都从第 1 轮起重新调用它，所以它不能带状态。
      en: A function from the epoch to that epoch's factor. At every step Paddle calls it again from epoch 1, so it must keep no state.
  - torch: last_epoch
    paddle: last_epoch
  - paddle: verbose
examples:
  - for: [optimizer]
    note:
      zh: 先用初始学习率创建调度器，再把它交给优化器。优化器已经建好时，初始学习率取 `optimizer.get_lr()`，再调用 `optimizer.set_lr_scheduler(scheduler)`。
      en: Build the scheduler from the initial rate, then hand it to the optimiser. For an optimiser that exists already, take the rate from `optimizer.get_lr()` and call `optimizer.set_lr_scheduler(scheduler)`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.MultiplicativeLR(optimizer, lambda epoch: 0.9)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.MultiplicativeDecay(0.1, lambda epoch: 0.9)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - title:
      zh: 逐轮的学习率
      en: The rate at each step
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.MultiplicativeLR(
          optimizer, lambda epoch: 1 - 0.1 * epoch
      )
      rates = []
      for epoch in range(7):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.MultiplicativeDecay(
          0.1, lambda epoch: 1 - 0.1 * epoch
      )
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
      scheduler = torch.optim.lr_scheduler.MultiplicativeLR(optimizer, lambda epoch: 0.9)
      for epoch in range(3):
          scheduler.step()
      scheduler = torch.optim.lr_scheduler.MultiplicativeLR(optimizer, lambda epoch: 0.9, last_epoch=2)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.param_groups[0]['lr'])
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.MultiplicativeDecay(0.1, lambda epoch: 0.9)
      for epoch in range(3):
          scheduler.step()
      rates = []
      for epoch in range(3):
          rates.append(scheduler())
          scheduler.step()
      result = rates
caveats:
  - note:
      zh: '`lr_lambda` 是每个参数组各一个函数的列表时，Paddle 会报错，它只接受一个函数；请为每组各建一个优化器。'
      en: When `lr_lambda` is a list with a function for each parameter group, Paddle raises, as it takes only one; build an optimiser for each group.
    if: isinstance(lr_lambda, (list, tuple))
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.MultiplicativeLR(
            optimizer, [lambda epoch: 0.5]
        )
        rates = []
        for epoch in range(3):
            rates.append(optimizer.param_groups[0]['lr'])
            optimizer.step()
            scheduler.step()
        result = rates
      paddle: |-
        scheduler = paddle.optimizer.lr.MultiplicativeDecay(0.1, [lambda epoch: 0.5])
        optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
        rates = []
        for epoch in range(3):
            rates.append(optimizer.get_lr())
            optimizer.step()
            scheduler.step()
        result = rates
    remedy: |-
      scheduler = paddle.optimizer.lr.MultiplicativeDecay(0.1, lambda epoch: 0.5)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(3):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
