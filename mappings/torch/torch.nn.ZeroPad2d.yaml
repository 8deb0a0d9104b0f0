api: torch.nn.ZeroPad2d
description:
  zh: 用零给输入的最后两维补边。
  en: Pads the input's last two dimensions with zeros.
signature: (padding)
paddle:
  api: paddle.nn.ZeroPad2d
  signature: (padding, data_format='NCHW', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右、上、下的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right, top, bottom.'
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.ZeroPad2D
caveats:
  - shared: padding_of_every_dimension
    example:
      setup: x = torch.arange(9.0).reshape(3, 3)
      torch: result = torch.nn.ZeroPad2d((1, 2, 0, 1))(x)
      paddle: result = paddle.nn.ZeroPad2d((1, 2, 0, 1))(x)
