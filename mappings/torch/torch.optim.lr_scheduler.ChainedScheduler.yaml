api: torch.optim.lr_scheduler.ChainedScheduler
description:
  zh: 让多个调度器同时作用于学习率。
  en: Applies several schedulers to the learning rate at once.
signature: (schedulers, optimizer=None)
examples:
  - note:
      zh: Paddle 的优化器只持有一个调度器，所以把各自的倍数相乘，写进一个函数。
      en: A Paddle optimiser holds one scheduler, so multiply their factors in one function.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      first = torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.2, total_iters=2)
      second = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=0.5)
      scheduler = torch.optim.lr_scheduler.ChainedScheduler([first, second])
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(0.1, lambda epoch: (0.2 if epoch < 2 else 1.0) * 0.5 ** epoch)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      first = torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.2, total_iters=2)
      second = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=0.5)
      scheduler = torch.optim.lr_scheduler.ChainedScheduler([first, second])
      rates = []
      for epoch in range(6):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(
          0.1, lambda epoch: (0.2 if epoch < 2 else 1.0) * 0.5 ** epoch
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(6):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
    title:
      zh: 逐步比较学习率
      en: The rate at each step
