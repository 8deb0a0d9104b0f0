api: torchvision.ops.SqueezeExcitation
description:
  zh: 按全局平均值给各通道加权的块。
  en: A block that weights each channel by the global averages.
signature: (input_channels, squeeze_channels, activation=ReLU, scale_activation=Sigmoid)
examples:
  - setup: x = torch.randn(2, 4, 5, 5)
    torch: |-
      import torchvision

      result = torchvision.ops.SqueezeExcitation(4, 2)(x)
    paddle: |-
      fc1, fc2 = paddle.nn.Conv2D(4, 2, 1), paddle.nn.Conv2D(2, 4, 1)
      squeezed = F.relu(fc1(x.mean([2, 3], keepdim=True)))
      result = x * F.sigmoid(fc2(squeezed))
caveats:
  - shared: convolution_initialisation
