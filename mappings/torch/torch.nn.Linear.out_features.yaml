api: torch.nn.Linear.out_features
description:
  zh: 每个输出的特征数。
  en: How many features each output has.
paddle:
  api: paddle.compat.nn.Linear.out_features
examples:
  - torch: |-
      layer = torch.nn.Linear(2, 3)
      result = layer.out_features
    paddle: |-
      layer = paddle.compat.nn.Linear(2, 3)
      result = layer.out_features
caveats:
  - note:
      zh: '`paddle.nn.Linear` 没有这个属性，要读 `weight.shape[1]`。'
      en: '`paddle.nn.Linear` lacks this attribute; read `weight.shape[1]`.'
    namesake: paddle.nn.Linear
    example:
      torch: result = torch.nn.Linear(2, 3).out_features
      paddle: result = paddle.nn.Linear(2, 3).out_features
    remedy: result = paddle.nn.Linear(2, 3).weight.shape[1]
