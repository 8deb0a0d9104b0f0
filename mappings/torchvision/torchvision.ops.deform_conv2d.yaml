api: torchvision.ops.deform_conv2d
description:
  zh: 可变形卷积：每个采样点带有偏移。
  en: A deformable convolution, each of whose taps is moved by an offset.
signature: (input, offset, weight, bias=None, stride=(1, 1), padding=(0, 0), dilation=(1, 1), mask=None)
paddle:
  api: paddle.vision.ops.deform_conv2d
  signature: (x, offset, weight, bias=None, stride=1, padding=0, dilation=1, deformable_groups=1, groups=1, mask=None, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 形状为 `(N, C, H, W)` 的特征图。
      en: The feature maps, of shape `(N, C, H, W)`.
  - torch: offset
    paddle: offset
    note:
      zh: 卷积核每个位置的采样偏移。
      en: How far each tap of the kernel is moved.
  - torch: weight
    paddle: weight
    note:
      zh: 卷积核。
      en: The kernels.
  - torch: bias
    paddle: bias
    note:
      zh: 加到每个输出通道上的偏置。
      en: The bias that is added to each output channel.
  - torch: stride
    paddle: stride
    note:
      zh: 卷积核每次移动的距离。
      en: The kernel's step.
    same_default: true
  - torch: padding
    paddle: padding
    note:
      zh: 四周补零的宽度。
      en: The zeros added on each side.
    same_default: true
  - torch: dilation
    paddle: dilation
    note:
      zh: 卷积核相邻位置的间距。
      en: The spacing of the kernel's taps.
    same_default: true
  - torch: mask
    paddle: mask
    note:
      zh: 每个采样值的权重。
      en: A weight for each sampled value.
  - paddle: deformable_groups
    note:
      zh: 偏移的组数，torchvision 从形状推算。
      en: The number of groups of offsets, which torchvision works out from the shapes.
    set: offset.shape[1] // (2 * weight.shape[2] * weight.shape[3])
  - paddle: groups
    note:
      zh: 通道的分组数。
      en: The number of groups of channels.
    set: input.shape[1] // weight.shape[1]
examples:
  - setup: |-
      x = torch.rand(1, 2, 4, 4)
      offset = torch.rand(1, 8, 3, 3)
      weight = torch.rand(3, 2, 2, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.deform_conv2d(x, offset, weight)
    paddle: result = paddle.vision.ops.deform_conv2d(x, offset, weight, deformable_groups=offset.shape[1] // (2 * weight.shape[2] * weight.shape[3]), groups=x.shape[1] // weight.shape[1])
  - setup: |-
      x = torch.rand(1, 4, 6, 6)
      offset = torch.rand(1, 16, 3, 3)
      weight = torch.rand(2, 2, 2, 2)
      mask = torch.rand(1, 8, 3, 3)
    torch: |-
      import torchvision

      result = torchvision.ops.deform_conv2d(x, offset, weight, stride=2, padding=1, dilation=2, mask=mask)
    paddle: result = paddle.vision.ops.deform_conv2d(x, offset, weight, stride=2, padding=1, dilation=2, mask=mask, deformable_groups=offset.shape[1] // (2 * weight.shape[2] * weight.shape[3]), groups=x.shape[1] // weight.shape[1])
caveats:
  - shared: image_offset_nan
    example:
      setup: |-
        x = torch.rand(1, 2, 4, 4)
        offset = torch.full((1, 8, 3, 3), float('nan'))
        weight = torch.rand(3, 2, 2, 2)
      torch: |-
        import torchvision

        result = torchvision.ops.deform_conv2d(x, offset, weight)
      paddle: result = paddle.vision.ops.deform_conv2d(x, offset, weight, deformable_groups=offset.shape[1] // (2 * weight.shape[2] * weight.shape[3]), groups=x.shape[1] // weight.shape[1])
