api: torchvision.ops.Conv2dNormActivation
description:
  zh: 卷积、批归一化和激活函数组成的块。
  en: A block of a convolution, batch normalisation and an activation.
signature: (in_channels, out_channels, kernel_size=3, stride=1, padding=None, groups=1, norm_layer=BatchNorm2d, activation_layer=ReLU, dilation=1, inplace=True, bias=None)
examples:
  - note:
      zh: torchvision 默认取 `padding = (kernel_size - 1) // 2 * dilation`，且有归一化层时卷积不带偏置；这两点在 Paddle 中都要写明。
      en: By default torchvision takes `padding = (kernel_size - 1) // 2 * dilation`, and gives the convolution no bias where a normalisation follows. State both in Paddle.
    setup: x = torch.randn(2, 4, 5, 5)
    torch: |-
      import torchvision

      result = torchvision.ops.Conv2dNormActivation(4, 2, kernel_size=3)(x)
    paddle: |-
      block = paddle.nn.Sequential(
          paddle.nn.Conv2D(4, 2, 3, padding=1, bias_attr=False),
          paddle.nn.BatchNorm2D(2),
          paddle.nn.ReLU(),
      )
      result = block(x)
caveats:
  - shared: convolution_initialisation
