api: torch.nn.functional.triplet_margin_with_distance_loss
description:
  zh: 可以自定义距离的三元组损失。
  en: Triplet loss with a distance of your choice.
signature: (anchor, positive, negative, *, distance_function=None, margin=1.0, swap=False, reduction='mean')
paddle:
  api: paddle.nn.functional.triplet_margin_with_distance_loss
  signature: (input, positive, negative, distance_function=None, margin=1.0, swap=False, reduction='mean', name=None)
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
  - torch: distance_function
    paddle: distance_function
    note:
      zh: 计算两批向量距离的函数，不指定时用欧氏距离。
      en: The function that measures distances; Euclidean if not given.
  - torch: margin
    paddle: margin
    note:
      zh: 负样本应比正样本远出的距离。
      en: How much farther the negative should be than the positive.
  - torch: swap
    paddle: swap
    note:
      zh: 正样本离负样本更近时，是否改用这个更小的距离。
      en: Whether the distance from positive to negative is used when it is the smaller.
  - torch: reduction
    paddle: reduction
caveats:
  - note:
      zh: 距离函数给出负值（如负的内积）时 Paddle 会报错。请直接写出公式 `relu(d(anchor, positive) - d(anchor, negative) + margin)`，其中 `d` 是距离函数，再按 `reduction` 汇总。
      en: Paddle raises when the distance function gives a negative value, as a negated dot product does. Write out `relu(d(anchor, positive) - d(anchor, negative) + margin)`, with `d` the distance function, and reduce it as `reduction` says.
    if: distance_function is not None
    inputs: [negative]
    example:
      setup: anchor, positive, negative = torch.randn(3, 4), torch.randn(3, 4), torch.randn(3, 4)
      torch: |-
        def distance(a, b):
            return -(a * b).sum(-1)


        result = torch.nn.functional.triplet_margin_with_distance_loss(anchor, positive, negative, distance_function=distance)
      paddle: |-
        def distance(a, b):
            return -(a * b).sum(-1)


        result = paddle.nn.functional.triplet_margin_with_distance_loss(anchor, positive, negative, distance_function=distance)
    remedy: |-
      def distance(a, b):
          return -(a * b).sum(-1)


      result = paddle.nn.functional.relu(distance(anchor, positive) - distance(anchor, negative) + 1.0).mean()
  - shared: triplet_loss_of_infinity
    example:
      setup: a, b = torch.tensor([[0.2]]), torch.tensor([[float('inf')]])
      torch: result = torch.nn.functional.triplet_margin_with_distance_loss(a, b, a)
      paddle: result = paddle.nn.functional.triplet_margin_with_distance_loss(a, b, a)
