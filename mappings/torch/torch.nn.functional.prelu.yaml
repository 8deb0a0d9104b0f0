api: torch.nn.functional.prelu
description:
  zh: 负半轴斜率可学习的 ReLU。
  en: A ReLU whose negative slope is learnt.
signature: (input, weight)
paddle:
  api: paddle.nn.functional.prelu
  signature: (x, weight, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: weight
    paddle: weight
    note:
      zh: 负半轴的斜率，所有通道共用一个或每个通道一个。
      en: 'The negative slope: one for all channels, or one for each.'
  - paddle: data_format
