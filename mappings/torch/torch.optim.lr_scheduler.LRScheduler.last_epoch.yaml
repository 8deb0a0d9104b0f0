api: torch.optim.lr_scheduler.LRScheduler.last_epoch
description:
  zh: 已经调用 `step` 的次数。
  en: How many times `step` has been called.
paddle:
  api: paddle.optimizer.lr.LRScheduler.last_epoch
examples:
  - torch: |-
      scheduler = torch.optim.lr_scheduler.StepLR(torch.optim.SGD([torch.nn.Parameter(torch.ones(2))], lr=0.5), 1)
      scheduler.step()
      result = scheduler.last_epoch
    paddle: |-
      scheduler = paddle.optimizer.lr.StepDecay(0.5, 1)
      scheduler.step()
      result = scheduler.last_epoch
