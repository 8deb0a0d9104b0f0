api: torch.nn.Threshold
description:
  zh: 把不大于阈值的元素换成给定的值。
  en: Replaces elements that do not exceed a threshold with a given value.
signature: (threshold, value, inplace=False)
paddle:
  api: paddle.nn.ThresholdedReLU
  signature: (threshold=1.0, value=0.0, name=None)
params:
  - torch: threshold
    paddle: threshold
    note:
      zh: 大于它的元素保持不变。
      en: Elements above this are kept.
  - torch: value
    paddle: value
    note:
      zh: 其余元素换成的值。
      en: What the other elements become.
  - torch: inplace
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.Threshold(0.5, -1.0)(x)
    paddle: result = paddle.nn.ThresholdedReLU(0.5, -1.0)(x)
probe:
  calls:
    - torch.nn.Threshold(0.5, 2.0)(sample(4))
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.Threshold(0.5, 3.0, inplace=True)(x) + x
      paddle: result = paddle.nn.ThresholdedReLU(0.5, 3.0)(x) + x
    fix: {result: InPlace(result)}
  - shared: layer_of_infinity
    example:
      setup: x = torch.tensor([-float('inf')])
      torch: result = torch.nn.Threshold(0.5, 2.0)(x)
      paddle: result = paddle.nn.ThresholdedReLU(0.5, 2.0)(x)
