api: torch.nn.functional.conv2d
description:
  zh: 用给定的卷积核做二维卷积。
  en: Applies a 2-D convolution with the given kernels.
signature: (input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)
paddle:
  api: paddle.nn.functional.conv2d
  signature: (x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要做卷积的特征图，形状为 `(N, C, H, W)`。
      en: The feature maps to convolve, of shape `(N, C, H, W)`.
  - torch: weight
    paddle: weight
    note:
      zh: 卷积核，形状为 `(out_channels, in_channels / groups, kH, kW)`，两边相同。
      en: The kernels, of shape `(out_channels, in_channels / groups, kH, kW)` on both sides.
  - torch: bias
    paddle: bias
    note:
      zh: 每个输出通道加上的偏置。
      en: The bias added to each output channel.
  - torch: stride
    paddle: stride
  - torch: padding
    paddle: padding
  - torch: dilation
    paddle: dilation
  - torch: groups
    paddle: groups
  - paddle: data_format
caveats:
  - shared: same_padding_dilation
    fix:
      arguments:
        padding: explicit_padding(padding, weight.shape[2:], dilation, 2)
    example:
      setup: |-
        x = torch.randn(1, 2, 5, 5)
        weight = torch.randn(2, 2, 3, 3)
      torch: result = torch.nn.functional.conv2d(x, weight, padding='same', dilation=2)
      paddle: result = paddle.nn.functional.conv2d(x, weight, padding='same', dilation=2)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: |-
        x = torch.ones(2, 4, 4)
        weight = torch.ones(2, 2, 3, 3)
      torch: result = torch.nn.functional.conv2d(x, weight)
      paddle: result = paddle.nn.functional.conv2d(x, weight)
