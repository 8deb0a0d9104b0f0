api: torch.nn.ConstantPad3d
description:
  zh: 用常数给输入的最后三维补边。
  en: Pads the input's last three dimensions with a constant.
signature: (padding, value)
paddle:
  api: paddle.nn.ConstantPad3d
  signature: (padding, value, data_format='NCDHW', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右、上、下、前、后的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right, top, bottom, front, back.'
  - torch: value
    paddle: value
    note:
      zh: 填入的常数。
      en: The constant to fill with.
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.Pad3D
      signature: (padding, mode='constant', value=0.0, data_format='NCDHW', name=None)
caveats:
  - shared: padding_of_every_dimension
    example:
      setup: x = torch.arange(27.0).reshape(3, 3, 3)
      torch: result = torch.nn.ConstantPad3d((1, 2, 0, 1, 2, 0), 9.0)(x)
      paddle: result = paddle.nn.ConstantPad3d((1, 2, 0, 1, 2, 0), 9.0)(x)
