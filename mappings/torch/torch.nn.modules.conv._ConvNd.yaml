api: torch.nn.modules.conv._ConvNd
description:
  zh: 各个卷积层的基类。
  en: The base class of the convolution layers.
signature: (in_channels, out_channels, kernel_size, stride, padding, dilation, transposed, output_padding, groups, bias, padding_mode, device=None, dtype=None)
examples:
  - torch: result = isinstance(nn.Conv2d(3, 2, 1), torch.nn.modules.conv._ConvNd)
    paddle: result = isinstance(nn.Conv2D(3, 2, 1), paddle.nn.layer.conv._ConvNd)
