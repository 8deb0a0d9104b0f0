api: torchvision.ops.DeformConv2d
description:
  zh: 可变形卷积层。
  en: A deformable convolution layer.
signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True)
paddle:
  api: paddle.vision.ops.DeformConv2D
  signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, deformable_groups=1, groups=1, weight_attr=None, bias_attr=None)
by_keyword: true
prose:
  zh: torchvision 从 `offset` 的形状推算偏移的组数。多于一组时，Paddle 要在构造时传入 `deformable_groups`，且它须整除 `out_channels`。
  en: torchvision works out the number of groups of offsets from the shape of `offset`. For more than one, give Paddle’s constructor `deformable_groups`, which must divide `out_channels`.
params:
  - torch: in_channels
    paddle: in_channels
    note:
      zh: 输入的通道数。
      en: The input's channels.
  - torch: out_channels
    paddle: out_channels
    note:
      zh: 输出的通道数。
      en: The output's channels.
  - torch: kernel_size
    paddle: kernel_size
    note:
      zh: 卷积核的大小。
      en: The kernel's size.
  - torch: stride
    paddle: stride
    note:
      zh: 卷积核每次移动的距离。
      en: The kernel's step.
  - torch: padding
    paddle: padding
    note:
      zh: 四周补零的宽度。
      en: The zeros added on each side.
  - torch: dilation
    paddle: dilation
    note:
      zh: 卷积核相邻位置的间距。
      en: The spacing of the kernel's taps.
  - torch: groups
    paddle: groups
    note:
      zh: 通道的分组数。
      en: The number of groups of channels.
  - torch: bias
    paddle: bias_attr
    note:
      zh: 是否带偏置。
      en: Whether there is a bias.
    convert: None if bias else False
  - paddle: deformable_groups
    note:
      zh: 偏移的组数，通常只有一组。
      en: The number of groups of offsets, usually one.
  - paddle: weight_attr
    note:
      zh: 卷积核的初始化方式等设置。
      en: Settings of the kernels, such as their initializer.
examples:
  - setup: |-
      x = torch.rand(1, 2, 4, 4)
      offset = torch.rand(1, 8, 3, 3)
      weight = torch.rand(3, 2, 2, 2)
    torch: |-
      import torchvision

      layer = torchvision.ops.DeformConv2d(2, 3, 2, bias=False)
      layer.weight.data = weight
      result = layer(x, offset)
    paddle: |-
      layer = paddle.vision.ops.DeformConv2D(2, 3, 2, bias_attr=False)
      layer.weight.set_value(weight)
      result = layer(x, offset)
caveats:
  - shared: image_offset_nan
    example:
      setup: |-
        x = torch.rand(1, 2, 4, 4)
        offset = torch.full((1, 8, 3, 3), float('nan'))
      torch: |-
        import torchvision

        result = torchvision.ops.DeformConv2d(2, 3, 2)(x, offset).isnan().any()
      paddle: result = paddle.vision.ops.DeformConv2D(2, 3, 2)(x, offset).isnan().any()
  - shared: convolution_initialisation
    fix: {result: redrawn_like_torch(result)}
    example:
      setup: import torchvision
      torch: result = round(float(torchvision.ops.DeformConv2d(25, 400, 2).bias.abs().max()), 2)
      paddle: result = round(float(paddle.vision.ops.DeformConv2D(25, 400, 2).bias.abs().max()), 2)
