api: torch.optim.lr_scheduler.OneCycleLR
description:
  zh: 单周期策略：学习率先升到最大值，再降到远低于起点，每个批次走一步。
  en: 'The one-cycle policy: the learning rate rises to a peak and then falls far below its start, one step for each batch.'
signature: (optimizer, max_lr, total_steps=None, epochs=None, steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True, base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0, three_phase=False, last_epoch=-1)
headline: [total_steps]
paddle:
  api: paddle.optimizer.lr.OneCycleLR
  signature: (max_learning_rate, total_steps, divide_factor=25.0, end_learning_rate=0.0001, phase_pct=0.3, anneal_strategy='cos', three_phase=False, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.OneCycleLR(max_lr, epochs * steps_per_epoch if total_steps is None else total_steps, div_factor, max_lr / div_factor / final_div_factor, pct_start, anneal_strategy, three_phase)) or scheduler
composite: true
by_keyword: true
params:
  - torch: optimizer
    action: rewrite
  - torch: max_lr
    paddle: max_learning_rate
    note:
      zh: 学习率的峰值。
      en: The peak learning rate.
  - torch: total_steps
    paddle: total_steps
    note:
      zh: 整个周期的步数。原代码给出它时照传；省略时才按 `epochs` 换算。
      en: The number of steps in the whole cycle. Pass it on where the source gives it; it comes from `epochs` only where it is left out.
    set: epochs * steps_per_epoch
  - torch: epochs
    action: rewrite
    note:
      zh: 训练的轮数，与 `steps_per_epoch` 相乘得到总步数。
      en: The number of epochs; times `steps_per_epoch` it gives the total steps.
  - torch: steps_per_epoch
    action: rewrite
    note:
      zh: 每一轮有多少个批次。
      en: The number of batches in an epoch.
  - torch: pct_start
    paddle: phase_pct
    note:
      zh: 上升阶段占总步数的比例。
      en: The share of the steps spent rising.
  - torch: anneal_strategy
    paddle: anneal_strategy
    note:
      zh: 各阶段按余弦 `'cos'` 还是直线 `'linear'` 变化。
      en: Whether each phase follows a cosine, `'cos'`, or a line, `'linear'`.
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
  - torch: div_factor
    paddle: divide_factor
    note:
      zh: 峰值是起始学习率的几倍。
      en: The ratio of the peak to the starting rate.
  - torch: final_div_factor
    paddle: end_learning_rate
    note:
      zh: PyTorch 给出起始学习率是最终学习率的几倍，Paddle 直接给出最终学习率。
      en: PyTorch gives the ratio of the starting rate to the final one; Paddle gives the final rate itself.
    set: max_lr / div_factor / 1e4
    convert: max_lr / div_factor / final_div_factor
  - torch: three_phase
    paddle: three_phase
    note:
      zh: 是否先对称地降回起点，再用第三个阶段降到最终值。
      en: Whether the rate first falls back symmetrically to its start, with a third phase down to the final value.
  - torch: last_epoch
    paddle: last_epoch
    note:
      zh: 从中断处继续时上一个批次的序号，`-1` 表示从头开始；这个调度器按批次而不是轮次计数。
      en: The index of the last batch when resuming, or `-1` to start afresh; this scheduler counts batches, not epochs.
  - paddle: verbose
examples:
  - for: [optimizer, epochs, steps_per_epoch, final_div_factor]
    note:
      zh: 先创建调度器，再把它交给优化器；优化器已经建好时用 `optimizer.set_lr_scheduler(scheduler)`。式中的 25 是 `div_factor` 的默认值。
      en: Build the scheduler first and hand it to the optimiser; for one that exists already, use `optimizer.set_lr_scheduler(scheduler)`. The 25 is the default of `div_factor`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.OneCycleLR(
          optimizer, max_lr=0.1, epochs=2, steps_per_epoch=5, final_div_factor=100, cycle_momentum=False
      )
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.OneCycleLR(0.1, total_steps=2 * 5, end_learning_rate=0.1 / 25 / 100)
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
      scheduler = torch.optim.lr_scheduler.OneCycleLR(
          optimizer, max_lr=0.1, epochs=2, steps_per_epoch=5,
          div_factor=10, final_div_factor=4, cycle_momentum=False
      )
      rates = []
      for epoch in range(10):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.OneCycleLR(
          0.1, total_steps=2 * 5, divide_factor=10, end_learning_rate=0.1 / 10 / 4
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(10):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - title:
      zh: 三个线性阶段
      en: Three linear phases
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.OneCycleLR(
          optimizer, 0.1, 10, anneal_strategy='linear', three_phase=True, cycle_momentum=False
      )
      rates = []
      for epoch in range(10):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.OneCycleLR(
          0.1, 10, end_learning_rate=0.1 / 25 / 1e4,
          anneal_strategy='linear', three_phase=True
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(10):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - for: [cycle_momentum, base_momentum, max_momentum]
    note:
      zh: Paddle 没有修改动量的公开接口，这里改写 `Momentum` 的内部属性，适用于不分参数组的情形。`height` 是从 0 升到 1 再降回 0 的同一条曲线，用来在两个动量之间插值。
      en: Paddle has no public way to change momentum; this writes an internal attribute of `Momentum`, and is for an optimiser without parameter groups. `height` is the same curve, from 0 to 1 and back, and interpolates between the two momenta.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9)
      scheduler = torch.optim.lr_scheduler.OneCycleLR(
          optimizer, max_lr=0.1, total_steps=10,
          cycle_momentum=True, base_momentum=0.85, max_momentum=0.95
      )
      for step in range(8):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
    paddle: |-
      scheduler = paddle.optimizer.lr.OneCycleLR(
          0.1, total_steps=10, end_learning_rate=0.1 / 25 / 1e4
      )
      height = paddle.optimizer.lr.OneCycleLR(
          1.0, total_steps=10, divide_factor=float('inf'), end_learning_rate=0.0
      )
      optimizer = paddle.optimizer.Momentum(
          learning_rate=scheduler, parameters=[w], momentum=0.9
      )
      for step in range(8):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer._momentum = 0.95 - (0.95 - 0.85) * height()
          height.step()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
caveats:
  - note:
      zh: '`cycle_momentum=True`（默认）时，PyTorch 还会循环改变动量，覆盖优化器的设置；Paddle 只改学习率，所以学习率相同，训练结果却不同。要保持一致，需在每一步自己设置动量。'
      en: 'With `cycle_momentum=True`, the default, training differs even though the rates are equal: PyTorch also cycles the momentum, overriding the optimiser''s setting, and Paddle changes only the rate. To match, set the momentum yourself at each step.'
    if: cycle_momentum
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9)
        scheduler = torch.optim.lr_scheduler.OneCycleLR(
            optimizer, max_lr=0.1, total_steps=10
        )
        for step in range(8):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            scheduler.step()
        result = w
      paddle: |-
        scheduler = paddle.optimizer.lr.OneCycleLR(
            0.1, total_steps=10, end_learning_rate=0.1 / 25 / 1e4
        )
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
      scheduler = paddle.optimizer.lr.OneCycleLR(
          0.1, total_steps=10, end_learning_rate=0.1 / 25 / 1e4
      )
      height = paddle.optimizer.lr.OneCycleLR(
          1.0, total_steps=10, divide_factor=float('inf'), end_learning_rate=0.0
      )
      optimizer = paddle.optimizer.Momentum(
          learning_rate=scheduler, parameters=[w], momentum=0.9
      )
      for step in range(8):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer._momentum = 0.95 - (0.95 - 0.85) * height()
          height.step()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
