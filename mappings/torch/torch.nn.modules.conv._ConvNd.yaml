api: torch.nn.modules.conv._ConvNd
description:
  zh: 各个卷积层的基类。
  en: The base class of the convolution layers.
signature: (in_channels, out_channels, kernel_size, stride, padding, dilation, transposed, output_padding, groups, bias, padding_mode, device=None, dtype=None)
prose:
  zh: Paddle 的卷积层也有这个基类，即 `paddle.nn.layer.conv._ConvNd`，可直接用于 `isinstance`。它的构造参数不同，子类要改写对 `__init__` 的调用。
  en: Paddle's convolutions have such a base too, `paddle.nn.layer.conv._ConvNd`, which serves in `isinstance`. Its constructor takes other parameters, so a subclass must rewrite its call of `__init__`.
examples:
  - torch: result = isinstance(nn.Conv2d(3, 2, 1), torch.nn.modules.conv._ConvNd)
    paddle: result = isinstance(nn.Conv2D(3, 2, 1), paddle.nn.layer.conv._ConvNd)
