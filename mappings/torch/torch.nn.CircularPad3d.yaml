api: torch.nn.CircularPad3d
description:
  zh: 从另一端循环取值，给输入的最后三维补边。
  en: Pads the input's last three dimensions with values wrapped round from the other end.
signature: (padding)
paddle:
  api: paddle.nn.CircularPad3d
  signature: (padding, data_format='NCDHW', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右、上、下、前、后的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right, top, bottom, front, back.'
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.Pad3D
      signature: (padding, mode='constant', value=0.0, data_format='NCDHW', name=None)
    params:
      - paddle: mode
        set: "'circular'"
caveats:
  - shared: circular_negative_padding
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 1, 1, 4)
      torch: result = torch.nn.CircularPad3d((1, -1, 0, 0, 0, 0))(x)
      paddle: result = paddle.nn.CircularPad3d((1, -1, 0, 0, 0, 0))(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=4)
    example:
      setup: x = torch.ones(1, 2, 2, 2)
      torch: result = torch.nn.CircularPad3d(1)(x)
      paddle: result = paddle.nn.CircularPad3d(1)(x)
