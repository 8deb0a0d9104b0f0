api: torch.optim.lr_scheduler.LRScheduler.get_last_lr
description:
  zh: 返回各参数组当前的学习率。
  en: Returns the current learning rate of each parameter group.
signature: ()
recipe: '[self.last_lr]'
examples:
  - note:
      zh: Paddle 只有一个全局学习率。不要改用 `scheduler.get_lr()`：对余弦等递推的调度器，它会再往前多算一步。
      en: 'Paddle has one global rate. Do not use `scheduler.get_lr()` instead: for a recursive schedule such as the cosine it applies one more step.'
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)
      optimizer.step()
      scheduler.step()
      result = scheduler.get_last_lr()
    paddle: |-
      scheduler = paddle.optimizer.lr.ExponentialDecay(0.1, 0.5)
      scheduler.step()
      result = [scheduler.last_lr]
