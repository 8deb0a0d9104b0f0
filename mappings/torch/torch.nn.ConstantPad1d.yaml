api: torch.nn.ConstantPad1d
description:
  zh: 用常数给输入的最后一维补边。
  en: Pads the input's last dimension with a constant.
signature: (padding, value)
paddle:
  api: paddle.nn.ConstantPad1d
  signature: (padding, value, data_format='NCL', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right.'
  - torch: value
    paddle: value
    note:
      zh: 填入的常数。
      en: The constant to fill with.
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.Pad1D
      signature: (padding, mode='constant', value=0.0, data_format='NCL', name=None)
