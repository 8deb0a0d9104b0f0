api: torch.optim.lr_scheduler.LRScheduler.state_dict
description:
  zh: 导出调度器的进度，供保存后继续训练。
  en: Exports a scheduler's progress, so that training can be resumed.
signature: ()
paddle:
  api: paddle.optimizer.lr.LRScheduler.state_dict
  signature: ()
returns:
  note:
    zh: PyTorch 导出除优化器以外的属性；Paddle 默认只导出 `last_epoch` 和 `last_lr`，子类要保存更多属性须重写 `state_keys`。
    en: PyTorch exports the attributes other than the optimiser. By default Paddle exports only `last_epoch` and `last_lr`; a subclass overrides `state_keys` to save more.
examples:
  - torch: |-
      w = torch.nn.Parameter(torch.ones(2))
      scheduler = torch.optim.lr_scheduler.StepLR(torch.optim.SGD([w], lr=0.1), 2)
      scheduler.step()
      result = scheduler.state_dict()['last_epoch']
    paddle: |-
      scheduler = paddle.optimizer.lr.StepDecay(0.1, 2)
      scheduler.step()
      result = scheduler.state_dict()['last_epoch']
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
