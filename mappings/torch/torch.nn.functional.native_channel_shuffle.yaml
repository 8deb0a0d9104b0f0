api: torch.nn.functional.native_channel_shuffle
description:
  zh: 把通道分组，再把各组的通道交错排列。
  en: Splits the channels into groups and interleaves them.
signature: (input, groups)
paddle:
  api: paddle.nn.functional.channel_shuffle
  signature: (x, groups, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要重排通道的特征图。
      en: The feature maps whose channels are reordered.
  - torch: groups
    paddle: groups
    note:
      zh: 通道分成几组，须能整除通道数。
      en: How many groups the channels form; it must divide their number.
  - paddle: data_format
examples:
  - setup: x = torch.arange(4.0).reshape(1, 4, 1, 1)
    torch: result = torch.nn.functional.native_channel_shuffle(x, 2)
    paddle: result = paddle.nn.functional.channel_shuffle(x, 2)
probe:
  inputs:
    input: torch.arange(8.0).reshape(1, 4, 1, 2)
    groups: '2'
caveats:
  - shared: only_4d_input
    if: input.ndim != 4
    fix:
      call: with_any_spatial_shape(callee)
    example:
      setup: x = torch.ones(1, 4, 2)
      torch: result = torch.nn.functional.native_channel_shuffle(x, 2)
      paddle: result = paddle.nn.functional.channel_shuffle(x, 2)
