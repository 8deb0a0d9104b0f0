api: torch.nn.Linear.in_features
description:
  zh: 每个输入的特征数。
  en: How many features each input has.
paddle:
  api: paddle.compat.nn.Linear.in_features
examples:
  - torch: |-
      layer = torch.nn.Linear(2, 3)
      result = layer.in_features
    paddle: |-
      layer = paddle.compat.nn.Linear(2, 3)
      result = layer.in_features
caveats:
  - note:
      zh: '`paddle.nn.Linear` 没有这个属性，要读 `weight.shape[0]`。'
      en: '`paddle.nn.Linear` lacks this attribute; read `weight.shape[0]`.'
    namesake: paddle.nn.Linear
    example:
      torch: result = torch.nn.Linear(2, 3).in_features
      paddle: result = paddle.nn.Linear(2, 3).in_features
    remedy: result = paddle.nn.Linear(2, 3).weight.shape[0]
