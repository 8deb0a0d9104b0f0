api: torch.nn.ConvTranspose3d.kernel_size
description:
  zh: 卷积核的大小，是每个空间维度一项的元组。Paddle 把它存成列表。
  en: The kernel’s size, as a tuple with an item for each spatial dimension. Paddle keeps it as a list.
recipe: tuple(self._kernel_size)
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose3d(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = layer.kernel_size
    paddle: |-
      layer = paddle.nn.Conv3DTranspose(4, 6, 3, stride=2, padding=1, output_padding=1, groups=2)
      result = tuple(layer._kernel_size)
