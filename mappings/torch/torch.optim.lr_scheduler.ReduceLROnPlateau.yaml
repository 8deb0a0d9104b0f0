api: torch.optim.lr_scheduler.ReduceLROnPlateau
description:
  zh: 指标连续若干轮没有改善时降低学习率。
  en: Lowers the learning rate when a metric has not improved for some epochs.
signature: (optimizer, mode='min', factor=0.1, patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08)
paddle:
  api: paddle.optimizer.lr.ReduceOnPlateau
  signature: (learning_rate, mode='min', factor=0.1, patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, epsilon=1e-08, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.ReduceOnPlateau(optimizer.get_lr(), mode, factor, patience, threshold, threshold_mode, cooldown, min_lr, eps)) or scheduler
composite: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: mode
    paddle: mode
    note:
      zh: "`'min'` 表示指标越小越好，`'max'` 表示越大越好。"
      en: "`'min'` if a smaller metric is better, `'max'` if a larger one is."
  - torch: factor
    paddle: factor
    note:
      zh: 每次降低时学习率乘以的系数。
      en: The factor by which each reduction multiplies the rate.
  - torch: patience
    paddle: patience
    note:
      zh: 容忍连续多少轮没有改善。
      en: How many epochs in a row may pass without improvement.
  - torch: threshold
    paddle: threshold
    note:
      zh: 比最好成绩好出多少才算改善。
      en: By how much a result must beat the best to count as an improvement.
  - torch: threshold_mode
    paddle: threshold_mode
    note:
      zh: "`threshold` 是相对量 `'rel'` 还是绝对量 `'abs'`。"
      en: Whether `threshold` is relative, `'rel'`, or absolute, `'abs'`.
  - torch: cooldown
    paddle: cooldown
    note:
      zh: 降低之后等待多少轮再重新计数。
      en: How many epochs to wait after a reduction before counting again.
  - torch: min_lr
    paddle: min_lr
    note:
      zh: 学习率的下限；Paddle 只接受一个数，不能按参数组分别指定。
      en: The lowest learning rate; Paddle takes one number, not one for each group.
  - torch: eps
    paddle: epsilon
    note:
      zh: 降幅不超过它时就不再降低学习率。
      en: A reduction no larger than this is not made.
  - paddle: verbose
examples:
  - for: [optimizer]
    note:
      zh: 先用初始学习率创建调度器，再把它交给优化器。优化器已经建好时，初始学习率取 `optimizer.get_lr()`，再调用 `optimizer.set_lr_scheduler(scheduler)`。
      en: Build the scheduler from the initial rate, then hand it to the optimiser. For an optimiser that exists already, take the rate from `optimizer.get_lr()` and call `optimizer.set_lr_scheduler(scheduler)`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, patience=0)
      for loss in [1.0, 1.1]:
          scheduler.step(loss)
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.ReduceOnPlateau(0.1, patience=0)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      for loss in [1.0, 1.1]:
          scheduler.step(loss)
      result = optimizer.get_lr()
  - title:
      zh: 逐轮的学习率
      en: The rate at each step
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      losses = [1.0, 0.9, 0.95, 0.96, 0.97, 0.98, 0.99, 1.0]
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(
          optimizer, factor=0.5, patience=1, min_lr=0.03
      )
      rates = []
      for loss in losses:
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step(loss)
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.ReduceOnPlateau(
          0.1, factor=0.5, patience=1, min_lr=0.03
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for loss in losses:
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step(loss)
      result = rates
caveats:
  - note:
      zh: '`cooldown` 大于 0 时，Paddle 可能更晚才降低学习率，因为它在冷却期内不更新最好成绩。'
      en: With a `cooldown` above 0, Paddle may lower the rate later, since it does not update the best result during the cooldown.
    if: cooldown > 0
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        losses = [1.0, 1.1, 0.5, 0.7, 0.8]
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(
            optimizer, factor=0.5, patience=0, cooldown=1
        )
        rates = []
        for loss in losses:
            rates.append(optimizer.param_groups[0]['lr'])
            optimizer.step()
            scheduler.step(loss)
        result = rates
      paddle: |-
        scheduler = paddle.optimizer.lr.ReduceOnPlateau(
            0.1, factor=0.5, patience=0, cooldown=1
        )
        optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
        rates = []
        for loss in losses:
            rates.append(optimizer.get_lr())
            optimizer.step()
            scheduler.step(loss)
        result = rates
    fix: {call: ReduceOnPlateauLikeTorch}
