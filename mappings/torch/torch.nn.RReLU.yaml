api: torch.nn.RReLU
description:
  zh: 训练时负半轴的斜率随机抽取，推理时取区间的中点。
  en: A ReLU whose negative slope is random in training, and the middle of its range in inference.
signature: (lower=0.125, upper=0.3333333333333333, inplace=False)
paddle:
  api: paddle.nn.RReLU
  signature: (lower=0.125, upper=0.3333333333333333, name=None)
params:
  - torch: lower
    paddle: lower
    note:
      zh: 随机斜率的下限。
      en: The least slope.
  - torch: upper
    paddle: upper
    note:
      zh: 随机斜率的上限。
      en: The greatest slope.
  - torch: inplace
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: |-
        torch.nn.RReLU(0.2, 0.3, inplace=True)(x)
        result = bool(x[0] > -1)
      paddle: |-
        paddle.nn.RReLU(0.2, 0.3)(x)
        result = bool(x[0] > -1)
    fix: {result: InPlace(result)}
