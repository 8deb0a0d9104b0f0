api: torch.nn.ReflectionPad1d
description:
  zh: 以边缘为轴取镜像，给输入的最后一维补边。
  en: Pads the input's last dimension with its mirror image about the edge.
signature: (padding)
paddle:
  api: paddle.nn.ReflectionPad1d
  signature: (padding, data_format='NCL', name=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 各边补上的长度：一个整数，或按左、右的顺序给出。
      en: 'The amount on each side: one integer, or in the order left, right.'
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.Pad1D
      signature: (padding, mode='constant', value=0.0, data_format='NCL', name=None)
    params:
      - paddle: mode
        set: "'reflect'"
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(1, 2)
      torch: result = torch.nn.ReflectionPad1d(1)(x)
      paddle: result = paddle.nn.ReflectionPad1d(1)(x)
