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
