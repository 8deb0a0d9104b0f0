api: torch.nn.ReplicationPad2d
description:
  zh: 重复边缘的值，给输入的最后两维补边。
  en: Pads the input's last two dimensions by repeating the edge values.
signature: (padding)
paddle:
  api: paddle.nn.ReplicationPad2d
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
      api: paddle.nn.Pad2D
      signature: (padding, mode='constant', value=0.0, data_format='NCHW', name=None)
    params:
      - paddle: mode
        set: "'replicate'"
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.ones(1, 2, 2)
      torch: result = torch.nn.ReplicationPad2d(1)(x)
      paddle: result = paddle.nn.ReplicationPad2d(1)(x)
