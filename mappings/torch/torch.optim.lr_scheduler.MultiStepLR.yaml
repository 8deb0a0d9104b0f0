api: torch.optim.lr_scheduler.MultiStepLR
description:
  zh: 每到一个指定的轮次就把学习率乘以 `gamma`。
  en: Multiplies the learning rate by `gamma` at each of the given epochs.
signature: (optimizer, milestones, gamma=0.1, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.MultiStepDecay
  signature: (learning_rate, milestones, gamma=0.1, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.MultiStepDecay(optimizer.get_lr(), milestones, gamma)) or scheduler
composite: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: milestones
    paddle: milestones
    note:
      zh: 在哪些轮次衰减。
      en: The epochs at which the rate decays.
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
    note:
      zh: 先用初始学习率创建调度器，再把它交给优化器。优化器已经建好时，初始学习率取 `optimizer.get_lr()`，再调用 `optimizer.set_lr_scheduler(scheduler)`。
      en: Build the scheduler from the initial rate, then hand it to the optimiser. For an optimiser that exists already, take the rate from `optimizer.get_lr()` and call `optimizer.set_lr_scheduler(scheduler)`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=[1, 3])
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.MultiStepDecay(0.1, milestones=[1, 3])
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
      scheduler = torch.optim.lr_scheduler.MultiStepLR(
          optimizer, milestones=[2, 5], gamma=0.5
      )
      rates = []
      for epoch in range(7):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.MultiStepDecay(0.1, milestones=[2, 5], gamma=0.5)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(7):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - title:
      zh: 重复或无序的轮次
      en: Repeated or unordered milestones
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [3, 1, 1], gamma=0.5)
      rates = []
      for epoch in range(5):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(
          0.1, lambda epoch: 0.5 ** sum(epoch >= m for m in [3, 1, 1])
      )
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
      scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [2, 5], 0.5)
      for epoch in range(3):
          scheduler.step()
      scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [2, 5], 0.5, last_epoch=2)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.param_groups[0]['lr'])
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.MultiStepDecay(0.1, [2, 5], 0.5)
      for epoch in range(3):
          scheduler.step()
      rates = []
      for epoch in range(3):
          rates.append(scheduler())
          scheduler.step()
      result = rates
caveats:
  - note:
      zh: '`milestones` 不是严格递增的列表或元组，或 `gamma` 不小于 1 时，Paddle 报错。'
      en: Paddle raises an error unless `milestones` is a strictly increasing list or tuple and `gamma` is below 1.
    if: gamma >= 1 or any(milestones[i] <= milestones[i - 1] for i in range(1, len(milestones)))
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [1, 1], gamma=0.5)
        rates = []
        for epoch in range(3):
            rates.append(optimizer.param_groups[0]['lr'])
            optimizer.step()
            scheduler.step()
        result = rates
      paddle: |-
        scheduler = paddle.optimizer.lr.MultiStepDecay(0.1, [1, 1], gamma=0.5)
        optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
        rates = []
        for epoch in range(3):
            rates.append(optimizer.get_lr())
            optimizer.step()
            scheduler.step()
        result = rates
    fix: {arguments: {milestones: '[1]', gamma: '0.5'}, result: 'rescheduled(result, milestones=sorted(milestones), gamma=gamma)'}
