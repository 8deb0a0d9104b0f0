api: torch.nn.ConstantPad2d
description:
  zh: 用常数给输入的最后两维补边。
  en: Pads the input's last two dimensions with a constant.
signature: (padding, value)
paddle:
  api: paddle.nn.ConstantPad2d
  signature: (padding, value, data_format='NCHW', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右、上、下的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right, top, bottom.'
  - torch: value
    paddle: value
    note:
      zh: 填入的常数。
      en: The constant to fill with.
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.Pad2D
      signature: (padding, mode='constant', value=0.0, data_format='NCHW', name=None)
caveats:
  - shared: padding_of_every_dimension
    example:
      setup: x = torch.arange(9.0).reshape(3, 3)
      torch: result = torch.nn.ConstantPad2d((1, 2, 0, 1), 9.0)(x)
      paddle: result = paddle.nn.ConstantPad2d((1, 2, 0, 1), 9.0)(x)
