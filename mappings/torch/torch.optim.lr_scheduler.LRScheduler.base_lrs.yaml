api: torch.optim.lr_scheduler.LRScheduler.base_lrs
description:
  zh: 各参数组的初始学习率。
  en: The initial learning rate of each parameter group.
recipe: '[self.base_lr]'
prose:
  zh: Paddle 的调度器只保存一个初始学习率 `base_lr`。
  en: Paddle’s scheduler keeps a single one, `base_lr`.
examples:
  - torch: |-
      scheduler = torch.optim.lr_scheduler.StepLR(torch.optim.SGD([torch.nn.Parameter(torch.ones(2))], lr=0.5), 1)
      scheduler.step()
      result = scheduler.base_lrs
    paddle: |-
      scheduler = paddle.optimizer.lr.StepDecay(0.5, 1)
      scheduler.step()
      result = [scheduler.base_lr]
