api: torch.nn.ConvTranspose2d.output_padding
description:
  zh: 输出在各空间维的一端追加的长度，是一个元组。
  en: The length added to one end of the output, as a tuple with an item for each spatial dimension.
recipe: (self.output_padding,) * 2 if isinstance(self.output_padding, int) else tuple(self.output_padding)
prose:
  zh: Paddle 的同名属性保存的是传入的原值，整数不会展开成元组。
  en: Paddle's attribute of that name is the value as it was given, so an integer is not made a tuple.
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose2d(4, 6, 3, stride=2, output_padding=1)
      result = layer.output_padding
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(4, 6, 3, stride=2, output_padding=1)
      padding = layer.output_padding
      result = (padding,) * 2 if isinstance(padding, int) else tuple(padding)
