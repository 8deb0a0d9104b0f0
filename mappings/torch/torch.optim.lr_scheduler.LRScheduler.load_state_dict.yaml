api: torch.optim.lr_scheduler.LRScheduler.load_state_dict
description:
  zh: 恢复调度器的进度。
  en: Restores a scheduler's progress.
signature: (state_dict)
paddle:
  api: paddle.optimizer.lr.LRScheduler.set_state_dict
  signature: (state_dict)
params:
  - torch: state_dict
    paddle: state_dict
    note:
      zh: 同一框架的调度器用 `state_dict` 导出的状态。
      en: The state that a scheduler of the same framework gave through `state_dict`.
examples:
  - torch: |-
      w = torch.nn.Parameter(torch.ones(2))
      scheduler = torch.optim.lr_scheduler.StepLR(torch.optim.SGD([w], lr=0.1), 2)
      state = scheduler.state_dict()
      scheduler.step()
      scheduler.load_state_dict(state)
      result = scheduler.last_epoch
    paddle: |-
      scheduler = paddle.optimizer.lr.StepDecay(0.1, 2)
      state = scheduler.state_dict()
      scheduler.step()
      scheduler.set_state_dict(state)
      result = scheduler.last_epoch
  - note:
      zh: Paddle 优化器的 `state_dict` 也含有调度器的状态，加载它时调度器会一并恢复。
      en: A Paddle optimiser's `state_dict` holds the scheduler's state too, and loading it restores the scheduler as well.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      def build():
          optimizer = torch.optim.SGD([w], lr=0.1)
          return optimizer, torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=8)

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
          scheduler = paddle.optimizer.lr.CosineAnnealingDecay(0.1, T_max=8)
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
