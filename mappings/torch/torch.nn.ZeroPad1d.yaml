api: torch.nn.ZeroPad1d
description:
  zh: 用零给输入的最后一维补边。
  en: Pads the input's last dimension with zeros.
signature: (padding)
paddle:
  api: paddle.nn.ZeroPad1d
  signature: (padding, data_format='NCL', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right.'
  - paddle: data_format
