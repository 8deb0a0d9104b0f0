api: torch.nn.ChannelShuffle
description:
  zh: 把通道分组，再把各组的通道交错排列。
  en: Splits the channels into groups and interleaves them.
signature: (groups)
paddle:
  api: paddle.nn.ChannelShuffle
  signature: (groups, data_format='NCHW', name=None)
params:
  - torch: groups
    paddle: groups
    note:
      zh: 通道分成几组，须能整除通道数。
      en: How many groups the channels form; it must divide their number.
  - paddle: data_format
probe:
  calls:
    - torch.nn.ChannelShuffle(2)(sample(1, 4, 1, 2))
caveats:
  - shared: only_4d_input
    inputs: [unbatched, batched]
    fix:
      call: with_any_spatial_shape(callee)
    example:
      setup: x = torch.ones(1, 4, 2)
      torch: result = torch.nn.ChannelShuffle(2)(x)
      paddle: result = paddle.nn.ChannelShuffle(2)(x)
