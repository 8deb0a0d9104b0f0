api: torch.Tensor.prelu
description:
  zh: 负半轴斜率可学习的 ReLU。
  en: A ReLU whose negative slope is learnt.
signature: (weight)
paddle:
  api: paddle.nn.functional.prelu
  signature: (x, weight, data_format='NCHW', name=None)
params:
  - torch: weight
    paddle: weight
    note:
      zh: 负半轴的斜率，所有通道共用一个或每个通道一个。
      en: 'The negative slope: one for all channels, or one for each.'
  - paddle: data_format
examples:
  - setup: |-
      x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
      weight = torch.tensor([0.25])
    torch: result = x.prelu(weight)
    paddle: result = paddle.nn.functional.prelu(x, weight)
