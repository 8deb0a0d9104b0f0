api: torch.optim.lr_scheduler.CyclicLR
description:
  zh: 让学习率在上下限之间往复变化，每个批次走一步。
  en: Cycles the learning rate between two bounds, one step for each batch.
signature: (optimizer, base_lr, max_lr, step_size_up=2000, step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle', cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.CyclicLR
  signature: (base_learning_rate, max_learning_rate, step_size_up, step_size_down=None, mode='triangular', exp_gamma=1.0, scale_fn=None, scale_mode='cycle', last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.CyclicLR(base_lr, max_lr, step_size_up, step_size_down, mode, gamma, scale_fn, scale_mode)) or scheduler
composite: true
by_keyword: true
params:
  - torch: optimizer
    action: rewrite
  - torch: base_lr
    paddle: base_learning_rate
    note:
      zh: 学习率的下限，也是起点。
      en: The lower bound of the rate, and its start.
  - torch: max_lr
    paddle: max_learning_rate
    note:
      zh: 学习率的上限。
      en: The upper bound of the rate.
  - torch: step_size_up
    paddle: step_size_up
    note:
      zh: 上升半周期的步数。
      en: The steps in the rising half of a cycle.
    set: '2000'
  - torch: step_size_down
    paddle: step_size_down
    note:
      zh: 下降半周期的步数，不指定时与上升相同。
      en: The steps in the falling half; as many as in the rising half if not given.
  - torch: mode
    paddle: mode
    note:
      zh: 振幅如何变化：`'triangular'` 不变，`'triangular2'` 每个周期减半，`'exp_range'` 按指数衰减。
      en: "How the amplitude changes: `'triangular'` keeps it, `'triangular2'` halves it each cycle, and `'exp_range'` decays it exponentially."
  - torch: gamma
    paddle: exp_gamma
    note:
      zh: "`'exp_range'` 模式下振幅每步乘以的系数。"
      en: The factor applied to the amplitude at each step in `'exp_range'` mode.
  - torch: scale_fn
    paddle: scale_fn
    note:
      zh: 自定义的振幅缩放函数，给出后 `mode` 不起作用。
      en: A function of your own that scales the amplitude; it overrides `mode`.
  - torch: scale_mode
    paddle: scale_mode
    note:
      zh: 传给 `scale_fn` 的是周期数 `'cycle'` 还是步数 `'iterations'`。
      en: Whether `scale_fn` gets the cycle number, `'cycle'`, or the step count, `'iterations'`.
  - torch: cycle_momentum
    action: rewrite
    note:
      zh: 是否让动量与学习率反向变化；对 Adam 一类的优化器，变化的是 `betas[0]`。
      en: Whether momentum moves opposite to the learning rate; for Adam and its kin it is `betas[0]` that moves.
    convert: '... if cycle_momentum else result'
  - torch: base_momentum
    action: rewrite
    note:
      zh: 动量的下限，在学习率最高时取到。
      en: The lowest momentum, reached where the rate is highest.
  - torch: max_momentum
    action: rewrite
    note:
      zh: 动量的上限，在学习率最低时取到。
      en: The highest momentum, reached where the rate is lowest.
  - torch: last_epoch
    paddle: last_epoch
    note:
      zh: 从中断处继续时上一个批次的序号，`-1` 表示从头开始；这个调度器按批次而不是轮次计数。
      en: The index of the last batch when resuming, or `-1` to start afresh; this scheduler counts batches, not epochs.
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
      scheduler = torch.optim.lr_scheduler.CyclicLR(optimizer, 0.01, 0.1, step_size_up=4, cycle_momentum=False)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.CyclicLR(0.01, 0.1, step_size_up=4)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - for: [optimizer]
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.CyclicLR(
          optimizer, 0.01, 0.1, step_size_up=2, mode='triangular2', cycle_momentum=False
      )
      rates = []
      for epoch in range(9):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.CyclicLR(
          0.01, 0.1, step_size_up=2, mode='triangular2'
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(9):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
    title:
      zh: 逐步比较学习率
      en: The rate at each step
  - title:
      zh: 振幅按指数衰减
      en: An exponentially decaying amplitude
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.CyclicLR(
          optimizer, 0.01, 0.1, 2, 3, mode='exp_range', gamma=0.9, cycle_momentum=False
      )
      rates = []
      for epoch in range(9):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.CyclicLR(
          0.01, 0.1, 2, 3, mode='exp_range', exp_gamma=0.9
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(9):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - for: [cycle_momentum, base_momentum, max_momentum]
    title:
      zh: 循环改变动量
      en: Cycling the momentum
    note:
      zh: Paddle 没有修改动量的公开接口，这里改写的是 `Momentum` 的内部属性，适用于不分参数组的情形。
      en: Paddle has no public way to change momentum; this writes an internal attribute of `Momentum`, and is for an optimiser without parameter groups.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9)
      scheduler = torch.optim.lr_scheduler.CyclicLR(
          optimizer, 0.01, 0.1, step_size_up=3,
          cycle_momentum=True, base_momentum=0.8, max_momentum=0.9
      )
      for step in range(8):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
    paddle: |-
      scheduler = paddle.optimizer.lr.CyclicLR(0.01, 0.1, step_size_up=3)
      optimizer = paddle.optimizer.Momentum(
          learning_rate=scheduler, parameters=[w], momentum=0.9
      )
      for step in range(8):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          height = (scheduler() - 0.01) / (0.1 - 0.01)
          optimizer._momentum = 0.9 - (0.9 - 0.8) * height
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
caveats:
  - note:
      zh: '`cycle_momentum=True`（默认）时，PyTorch 还会循环改变动量，覆盖优化器的设置；Paddle 只改学习率，训练结果因此不同。请在每一步自己设置动量。'
      en: With `cycle_momentum=True`, the default, PyTorch also cycles the momentum, overriding the optimiser's setting, while Paddle changes only the rate, so training differs. Set the momentum yourself at each step.
    if: cycle_momentum
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9)
        scheduler = torch.optim.lr_scheduler.CyclicLR(optimizer, 0.01, 0.1, step_size_up=3)
        for step in range(8):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            scheduler.step()
        result = w
      paddle: |-
        scheduler = paddle.optimizer.lr.CyclicLR(0.01, 0.1, step_size_up=3)
        optimizer = paddle.optimizer.Momentum(
            learning_rate=scheduler, parameters=[w], momentum=0.9
        )
        for step in range(8):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            scheduler.step()
        result = w
    remedy: |-
      scheduler = paddle.optimizer.lr.CyclicLR(0.01, 0.1, step_size_up=3)
      optimizer = paddle.optimizer.Momentum(
          learning_rate=scheduler, parameters=[w], momentum=0.9
      )
      for step in range(8):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          height = (scheduler() - 0.01) / (0.1 - 0.01)
          optimizer._momentum = 0.9 - (0.9 - 0.8) * height
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
