api: torch.nn.ConvTranspose2d.output_padding
description:
  zh: 输出一侧额外增加的大小，每个空间维度一项。Paddle 保存的是传入的原值，整数不会展开成元组。
  en: The size added to one side of the output, with an item for each spatial dimension. Paddle keeps it as it was given, so an integer is not made a tuple.
recipe: (self.output_padding,) * 2 if isinstance(self.output_padding, int) else tuple(self.output_padding)
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = layer.output_padding
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = (layer.output_padding,) * 2 if isinstance(layer.output_padding, int) else tuple(layer.output_padding)
