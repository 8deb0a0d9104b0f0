api: torch.nn.functional.conv_transpose1d
description:
  zh: 用给定的卷积核做一维转置卷积，常用于上采样。
  en: Applies a 1-D transposed convolution with the given kernels, often to upsample.
signature: (input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1)
paddle:
  api: paddle.nn.functional.conv1d_transpose
  signature: (x, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1, output_size=None, data_format='NCL', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要做卷积的特征图，形状为 `(N, C, L)`。
      en: The feature maps to convolve, of shape `(N, C, L)`.
  - torch: weight
    paddle: weight
    note:
      zh: 卷积核，形状为 `(in_channels, out_channels / groups, kL)`，两边相同。
      en: The kernels, of shape `(in_channels, out_channels / groups, kL)` on both sides.
  - torch: bias
    paddle: bias
    note:
      zh: 每个输出通道加上的偏置。
      en: The bias added to each output channel.
  - torch: stride
    paddle: stride
  - torch: padding
    paddle: padding
  - torch: output_padding
    paddle: output_padding
  - torch: groups
    paddle: groups
  - torch: dilation
    paddle: dilation
  - paddle: output_size
    note:
      zh: 直接指定输出的空间尺寸，代替 `output_padding`。
      en: The output's spatial size, given directly instead of through `output_padding`.
  - paddle: data_format
examples:
  - setup: |-
      x = torch.randn(1, 2, 2)
      weight = torch.randn(2, 2, 3)
    torch: result = torch.nn.functional.conv_transpose1d(x, weight, stride=2, padding=1, output_padding=1, groups=2)
    paddle: result = paddle.nn.functional.conv1d_transpose(x, weight, stride=2, padding=1, output_padding=1, groups=2)
caveats:
  - shared: output_padding_beyond_stride
    example:
      setup: |-
        x = torch.ones(1, 2, 2)
        weight = torch.ones(2, 2, 2)
      torch: result = torch.nn.functional.conv_transpose1d(x, weight, output_padding=1, dilation=2)
      paddle: result = paddle.nn.functional.conv1d_transpose(x, weight, output_padding=1, dilation=2)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: |-
        x = torch.ones(2, 2)
        weight = torch.ones(2, 2, 3)
      torch: result = torch.nn.functional.conv_transpose1d(x, weight)
      paddle: result = paddle.nn.functional.conv1d_transpose(x, weight)
