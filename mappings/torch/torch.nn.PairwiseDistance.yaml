api: torch.nn.PairwiseDistance
description:
  zh: 沿最后一维计算两组向量中对应两个的距离。
  en: The distance between corresponding vectors of two sets, along the last dimension.
signature: (p=2.0, eps=1e-06, keepdim=False)
paddle:
  api: paddle.nn.PairwiseDistance
  signature: (p=2.0, epsilon=1e-06, keepdim=False, name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 距离所用范数的阶。
      en: The order of the norm that measures distance.
  - torch: eps
    paddle: epsilon
    keyword_alias: true
    note:
      zh: 求范数前加到差上的小正数。
      en: A small number added to the difference before the norm.
  - torch: keepdim
    paddle: keepdim
