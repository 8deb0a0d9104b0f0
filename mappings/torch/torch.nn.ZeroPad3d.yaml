api: torch.nn.ZeroPad3d
description:
  zh: 用零给输入的最后三维补边。
  en: Pads the input's last three dimensions with zeros.
signature: (padding)
paddle:
  api: paddle.nn.ZeroPad3d
  signature: (padding, data_format='NCDHW', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右、上、下、前、后的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right, top, bottom, front, back.'
  - paddle: data_format
caveats:
  - shared: padding_of_every_dimension
    example:
      setup: x = torch.arange(27.0).reshape(3, 3, 3)
      torch: result = torch.nn.ZeroPad3d((1, 2, 0, 1, 2, 0))(x)
      paddle: result = paddle.nn.ZeroPad3d((1, 2, 0, 1, 2, 0))(x)
