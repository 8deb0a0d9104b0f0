api: torch.nn.TripletMarginWithDistanceLoss
description:
  zh: 可以自定义距离的三元组损失。
  en: Triplet loss with a distance of your choice.
signature: (*, distance_function=None, margin=1.0, swap=False, reduction='mean')
paddle:
  api: paddle.nn.TripletMarginWithDistanceLoss
  signature: (distance_function=None, margin=1.0, swap=False, reduction='mean', name=None)
params:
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
      zh: Paddle 的这个层接受 `distance_function`，却从不使用它，总是按欧氏距离计算。
      en: Paddle’s layer accepts a `distance_function` but never uses it, and always takes the Euclidean distance.
    if: distance_function is not None
    example:
      setup: anchor, positive, negative = torch.randn(3, 4), torch.randn(3, 4), torch.randn(3, 4)
      torch: |-
        def distance(a, b):
            return (a - b).abs().sum(-1)


        loss = torch.nn.TripletMarginWithDistanceLoss(distance_function=distance, margin=5.0)
        result = loss(anchor, positive, negative)
      paddle: |-
        def distance(a, b):
            return (a - b).abs().sum(-1)


        loss = paddle.nn.TripletMarginWithDistanceLoss(distance_function=distance, margin=5.0)
        result = loss(anchor, positive, negative)
    fix: {call: as_layer(paddle.nn.functional.triplet_margin_with_distance_loss)}
  - shared: triplet_loss_of_infinity
    example:
      setup: a, b = torch.tensor([[0.2]]), torch.tensor([[float('inf')]])
      torch: result = torch.nn.TripletMarginWithDistanceLoss()(a, b, a)
      paddle: result = paddle.nn.TripletMarginWithDistanceLoss()(a, b, a)
