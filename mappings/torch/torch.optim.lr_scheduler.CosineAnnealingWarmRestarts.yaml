api: torch.optim.lr_scheduler.CosineAnnealingWarmRestarts
description:
  zh: 余弦退火，每个周期结束后学习率跳回初始值。
  en: Cosine annealing in which the learning rate jumps back to its initial value after each period.
signature: (optimizer, T_0, T_mult=1, eta_min=0.0, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.CosineAnnealingWarmRestarts
  signature: (learning_rate, T_0, T_mult=1, eta_min=0, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.CosineAnnealingWarmRestarts(optimizer.get_lr(), T_0, T_mult, eta_min)) or scheduler
composite: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: T_0
    paddle: T_0
    note:
      zh: 第一个周期的步数。
      en: The number of steps in the first period.
  - torch: T_mult
    paddle: T_mult
    note:
      zh: 每次重启后周期变为原来的几倍。
      en: The factor by which each restart lengthens the period.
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
      scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0=4)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(0.1, T_0=4)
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
      scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
          optimizer, T_0=2, T_mult=2, eta_min=0.01
      )
      rates = []
      for epoch in range(9):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(
          0.1, T_0=2, T_mult=2, eta_min=0.01
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(9):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - title:
      zh: 按小数轮次逐批调整
      en: Stepping each batch by a fractional epoch
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0=2)
      rates = []
      for batch in range(8):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step((batch + 1) / 3)
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(0.1, T_0=2)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for batch in range(8):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step((batch + 1) / 3)
      result = rates
caveats:
  - note:
      zh: 从保存的状态恢复训练时，Paddle 会悄悄从周期的开头重来，因为状态里没有周期内的位置。加载后调用一次 `scheduler.step(scheduler.last_epoch)` 即可恢复。
      en: A run that is resumed from a saved state silently starts its period again in Paddle, whose state leaves out the position within it. Call `scheduler.step(scheduler.last_epoch)` once after loading.
    inputs: [saved-or-loaded]
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        def build():
            optimizer = torch.optim.SGD([w], lr=0.1)
            return optimizer, torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0=8)

        optimizer, scheduler = build()
        for epoch in range(4):
            optimizer.step()
            scheduler.step()
        states = optimizer.state_dict(), scheduler.state_dict()

        optimizer, scheduler = build()
        optimizer.load_state_dict(states[0])
        scheduler.load_state_dict(states[1])
        optimizer.step()
        scheduler.step()
        result = scheduler.get_last_lr()[0]
      paddle: |-
        def build():
            scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(0.1, T_0=8)
            return paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w]), scheduler

        optimizer, scheduler = build()
        for epoch in range(4):
            optimizer.step()
            scheduler.step()
        state = scheduler.state_dict()

        optimizer, scheduler = build()
        scheduler.set_state_dict(state)
        optimizer.step()
        scheduler.step()
        result = scheduler()
    remedy: |-
      def build():
          scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(0.1, T_0=8)
          return paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w]), scheduler

      optimizer, scheduler = build()
      for epoch in range(4):
          optimizer.step()
          scheduler.step()
      state = scheduler.state_dict()

      optimizer, scheduler = build()
      scheduler.set_state_dict(state)
      scheduler.step(scheduler.last_epoch)
      optimizer.step()
      scheduler.step()
      result = scheduler()
