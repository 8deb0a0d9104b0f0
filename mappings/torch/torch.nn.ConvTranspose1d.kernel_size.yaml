api: torch.nn.ConvTranspose1d.kernel_size
description:
  zh: 各空间维上卷积核的大小，是一个元组。
  en: The size of the kernel, as a tuple with an item for each spatial dimension.
recipe: tuple(self._kernel_size)
prose:
  zh: Paddle 把它存在 `_kernel_size` 中，类型是列表。
  en: Paddle keeps it in `_kernel_size`, as a list.
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose1d(4, 6, 3)
      result = layer.kernel_size
    paddle: |-
      layer = paddle.nn.Conv1DTranspose(4, 6, 3)
      result = tuple(layer._kernel_size)
