api: torch.nn.MultiMarginLoss
description:
  zh: 多分类的合页损失：真实类别的分数应比其他类别高出一个间隔。
  en: 'Multi-class hinge loss: the true class should outscore the others by a margin.'
signature: (p=1, margin=1.0, weight=None, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.MultiMarginLoss
  signature: (p=1, margin=1.0, weight=None, reduction='mean', name=None)
by_keyword: true
params:
  - torch: p
    paddle: p
    note:
      zh: 合页项的指数，取 1 或 2。
      en: The power of each hinge term, 1 or 2.
  - torch: margin
    paddle: margin
    note:
      zh: 真实类别应领先的分数。
      en: The lead that the true class should have.
  - torch: weight
    paddle: weight
    note:
      zh: 各类别的权重，长度等于类别数。
      en: A weight for each class.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
    torch: result = torch.nn.MultiMarginLoss(size_average=False)(logits, labels)
    paddle: result = paddle.nn.MultiMarginLoss(reduction='sum')(logits, labels)
  - for: [reduce]
    setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
    torch: result = torch.nn.MultiMarginLoss(reduce=False)(logits, labels)
    paddle: result = paddle.nn.MultiMarginLoss(reduction='none')(logits, labels)
caveats:
  - note:
      zh: '`margin` 为负时，Paddle 的损失有固定的偏差，且不报错：每个样本都多减了 `margin ** p / C`（`C` 是类别数）。没有 `weight` 时，把这一项加回即可。'
      en: With a negative `margin`, Paddle silently takes `margin ** p / C` off the loss of each sample, where `C` is the number of classes. Without `weight`, add that term back.
    if: margin < 0
    example:
      setup: |-
        x = torch.tensor([[0.1, 2.0, 0.4]])
        labels = torch.tensor([0])
      torch: result = torch.nn.MultiMarginLoss(margin=-0.5)(x, labels)
      paddle: result = paddle.nn.MultiMarginLoss(margin=-0.5)(x, labels)
    remedy: result = paddle.nn.MultiMarginLoss(margin=-0.5)(x, labels) - 0.5 / x.shape[1]
  - shared: margin_loss_not_finite
    example:
      setup: x, labels = torch.tensor([[0.9, float('nan'), 0.8]]), torch.tensor([2])
      torch: result = torch.nn.MultiMarginLoss()(x, labels)
      paddle: result = paddle.nn.MultiMarginLoss()(x, labels)
  - shared: loss_unbatched_input
    example:
      setup: x, labels = torch.tensor([0.5, 0.8]), torch.tensor([0])
      torch: result = torch.nn.MultiMarginLoss()(x, labels)
      paddle: result = paddle.nn.MultiMarginLoss()(x, labels)
