api: torch.optim.lr_scheduler.SequentialLR
description:
  zh: 在给定的轮次依次切换多个调度器，常用于先预热再衰减。
  en: Switches from one scheduler to the next at given epochs, often for a warm-up followed by a decay.
signature: (optimizer, schedulers, milestones, last_epoch=-1)
prose:
  zh: 线性预热之后再衰减，用 `LinearWarmup` 包住衰减的调度器；其他组合写成一个分段函数，交给 `LambdaDecay`。
  en: For a linear warm-up and then a decay, wrap the decay in `LinearWarmup`. Write any other sequence as one piecewise function for `LambdaDecay`.
examples:
  - title:
      zh: 线性预热后余弦衰减
      en: A linear warm-up, then a cosine decay
    note:
      zh: '`start_lr` 等于初始学习率乘以 `start_factor`。只对最外层的调度器调用 `step()`，它会带动内层的。'
      en: '`start_lr` is the initial rate times `start_factor`. Step only the outer scheduler; it advances the inner one.'
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      warmup = torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.1, total_iters=3)
      decay = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=5)
      scheduler = torch.optim.lr_scheduler.SequentialLR(optimizer, [warmup, decay], milestones=[3])
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      decay = paddle.optimizer.lr.CosineAnnealingDecay(0.1, T_max=5)
      scheduler = paddle.optimizer.lr.LinearWarmup(decay, warmup_steps=3, start_lr=0.01, end_lr=0.1)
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
      warmup = torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.1, total_iters=3)
      decay = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=5)
      scheduler = torch.optim.lr_scheduler.SequentialLR(optimizer, [warmup, decay], milestones=[3])
      rates = []
      for epoch in range(9):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      decay = paddle.optimizer.lr.CosineAnnealingDecay(0.1, T_max=5)
      scheduler = paddle.optimizer.lr.LinearWarmup(decay, warmup_steps=3, start_lr=0.01, end_lr=0.1)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(9):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - title:
      zh: 任意的组合
      en: Any other sequence
    note:
      zh: 写成一个分段函数，每一段的轮次都从切换点重新数起。
      en: Write one piecewise function, in which each piece counts epochs from its milestone.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      first = torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.2, total_iters=2)
      second = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=0.5)
      scheduler = torch.optim.lr_scheduler.SequentialLR(optimizer, [first, second], milestones=[2])
      rates = []
      for epoch in range(6):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(
          0.1, lambda epoch: 0.2 if epoch < 2 else 0.5 ** (epoch - 2)
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(6):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
