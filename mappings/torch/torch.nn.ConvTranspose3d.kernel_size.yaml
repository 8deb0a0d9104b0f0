api: torch.nn.ConvTranspose3d.kernel_size
description:
  zh: 各空间维上卷积核的大小。
  en: The size of the kernel in each spatial dimension.
paddle:
  api: paddle.nn.Conv3DTranspose._kernel_size
recipe: tuple(self._kernel_size)
returns:
  action: rewrite
  note:
    zh: PyTorch 的是元组，Paddle 的是列表。
    en: PyTorch's is a tuple, and Paddle's a list.
prose:
  zh: '`_kernel_size` 是私有属性，可能随版本变化。'
  en: '`_kernel_size` is private, and may change between releases.'
examples:
  - for: [returns]
    torch: |-
      layer = torch.nn.ConvTranspose3d(4, 6, 3)
      result = layer.kernel_size
    paddle: |-
      layer = paddle.nn.Conv3DTranspose(4, 6, 3)
      result = tuple(layer._kernel_size)
