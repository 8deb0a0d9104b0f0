api: torch.optim.lr_scheduler.StepLR
description:
  zh: 每隔固定的轮数把学习率乘以 `gamma`。
  en: Multiplies the learning rate by `gamma` every so many epochs.
signature: (optimizer, step_size, gamma=0.1, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.StepDecay
  signature: (learning_rate, step_size, gamma=0.1, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.StepDecay(optimizer.get_lr(), step_size, gamma)) or scheduler
composite: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: step_size
    paddle: step_size
    note:
      zh: 每隔多少轮衰减一次。
      en: How many epochs pass between decays.
  - torch: gamma
    paddle: gamma
    note:
      zh: 每次衰减时学习率乘以的系数。
      en: The factor by which each decay multiplies the learning rate.
  - torch: last_epoch
    paddle: last_epoch
  - paddle: verbose
examples:
  - for: [optimizer]
    title:
      zh: 把调度器交给优化器
      en: Giving the scheduler to the optimiser
    note:
      zh: 也可以先创建调度器，再把它作为 `learning_rate` 传给优化器。
      en: The scheduler can also be built first and passed to the optimiser as `learning_rate`.
    setup: w = torch.nn.Parameter(torch.ones(3))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=1, gamma=0.5)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      optimizer = paddle.optimizer.SGD(0.1, parameters=[w])
      scheduler = paddle.optimizer.lr.StepDecay(optimizer.get_lr(), step_size=1, gamma=0.5)
      optimizer.set_lr_scheduler(scheduler)
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - note:
      zh: 先创建调度器，再把它作为 `learning_rate` 交给优化器，效果相同。
      en: Building the scheduler first and handing it to the optimiser as `learning_rate` does the same.
    title:
      zh: 先创建调度器
      en: Building the scheduler first
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=2, gamma=0.5)
      rates = []
      for epoch in range(7):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.StepDecay(0.1, step_size=2, gamma=0.5)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(7):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - title:
      zh: '`gamma` 不小于 1'
      en: A `gamma` of 1 or more
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 2, gamma=1.5)
      rates = []
      for epoch in range(5):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(0.1, lambda epoch: 1.5 ** (epoch // 2))
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(5):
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
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 2, 0.5)
      for epoch in range(3):
          scheduler.step()
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 2, 0.5, last_epoch=2)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.param_groups[0]['lr'])
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.StepDecay(0.1, 2, 0.5)
      for epoch in range(3):
          scheduler.step()
      rates = []
      for epoch in range(3):
          rates.append(scheduler())
          scheduler.step()
      result = rates
caveats:
  - note:
      zh: '`gamma` 不小于 1 时 Paddle 会报错。'
      en: Paddle raises an error unless `gamma` is below 1.
    if: gamma >= 1
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 2, gamma=1.5)
        rates = []
        for epoch in range(3):
            rates.append(optimizer.param_groups[0]['lr'])
            optimizer.step()
            scheduler.step()
        result = rates
      paddle: |-
        scheduler = paddle.optimizer.lr.StepDecay(0.1, 2, gamma=1.5)
        optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
        rates = []
        for epoch in range(3):
            rates.append(optimizer.get_lr())
            optimizer.step()
            scheduler.step()
        result = rates
    fix: {arguments: {gamma: '0.5'}, result: 'rescheduled(result, gamma=gamma)'}
