api: torch.nn.functional.rrelu
description:
  zh: 训练时负半轴的斜率随机抽取，推理时取区间的中点。
  en: A ReLU whose negative slope is random in training, and the middle of its range in inference.
signature: (input, lower=0.125, upper=0.3333333333333333, training=False, inplace=False)
paddle:
  api: paddle.nn.functional.rrelu
  signature: (x, lower=0.125, upper=0.3333333333333333, training=True, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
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
  - torch: training
    paddle: training
    note:
      zh: 是否随机抽取斜率。
      en: Whether slopes are drawn at random.
    set: 'False'
  - torch: inplace
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.rrelu(x)
    paddle: result = paddle.nn.functional.rrelu(x, training=False)
caveats:
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: |-
        torch.nn.functional.rrelu(x, 0.2, 0.3, inplace=True)
        result = bool(x[0] > -1)
      paddle: |-
        paddle.nn.functional.rrelu(x, 0.2, 0.3)
        result = bool(x[0] > -1)
    fix: {call: written_back(callee)}
