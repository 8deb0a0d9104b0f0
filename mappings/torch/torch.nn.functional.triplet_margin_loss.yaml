api: torch.nn.functional.triplet_margin_loss
description:
  zh: 三元组损失：基准到负样本的距离应比到正样本的大出一个间隔。
  en: 'Triplet loss: the anchor should be farther from the negative than from the positive, by a margin.'
signature: (anchor, positive, negative, margin=1.0, p=2, eps=1e-06, swap=False, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.triplet_margin_loss
  signature: (input, positive, negative, margin=1.0, p=2, epsilon=1e-06, swap=False, reduction='mean', name=None)
by_keyword: true
params:
  - torch: anchor
    paddle: input
    note:
      zh: 作为基准的样本。
      en: The reference samples.
  - torch: positive
    paddle: positive
    note:
      zh: 应靠近基准的同类样本。
      en: Samples of the same kind, which should be near.
  - torch: negative
    paddle: negative
    note:
      zh: 应远离基准的异类样本。
      en: Samples of another kind, which should be far.
  - torch: margin
    paddle: margin
    note:
      zh: 负样本应比正样本远出的距离。
      en: How much farther the negative should be than the positive.
  - torch: p
    paddle: p
    note:
      zh: 距离所用范数的阶。
      en: The order of the norm that measures distance.
  - torch: eps
    paddle: epsilon
    note:
      zh: 求范数前加到差上的小正数。
      en: A small number added to the difference before the norm.
  - torch: swap
    paddle: swap
    note:
      zh: 正样本离负样本更近时，是否改用这个更小的距离。
      en: Whether the distance from positive to negative is used when it is the smaller.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: anchor, positive, negative = torch.randn(3, 4), torch.randn(3, 4), torch.randn(3, 4)
    torch: result = torch.nn.functional.triplet_margin_loss(anchor, positive, negative, size_average=False)
    paddle: result = paddle.nn.functional.triplet_margin_loss(anchor, positive, negative, reduction='sum')
  - for: [reduce]
    setup: anchor, positive, negative = torch.randn(3, 4), torch.randn(3, 4), torch.randn(3, 4)
    torch: result = torch.nn.functional.triplet_margin_loss(anchor, positive, negative, reduce=False)
    paddle: result = paddle.nn.functional.triplet_margin_loss(anchor, positive, negative, reduction='none')
caveats:
  - shared: triplet_loss_of_infinity
    example:
      setup: a, b = torch.tensor([[0.2]]), torch.tensor([[float('inf')]])
      torch: result = torch.nn.functional.triplet_margin_loss(a, b, a)
      paddle: result = paddle.nn.functional.triplet_margin_loss(a, b, a)
