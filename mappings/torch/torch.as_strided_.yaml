api: torch.as_strided_
description:
  zh: 就地改变 Tensor 的形状、步长和起点，不移动数据。
  en: Changes the shape, strides and starting point of a tensor in place, moving no data.
signature: (input, size, stride, storage_offset=None)
prose:
  zh: 改用 `as_strided`，并把结果赋回原来的变量；指向同一 Tensor 的其他变量不会随之改变。Paddle 的起点以字节计。
  en: Use `as_strided`, and assign the result to the same variable; other names for the tensor do not follow. Paddle counts the starting point in bytes.
examples:
  - torch: |-
      x = torch.arange(12.0)
      torch.as_strided_(x, (2, 2), (4, 1), 5)
      result = x
    paddle: |-
      x = paddle.arange(end=12.0)
      x = x.as_strided((2, 2), (4, 1), 5 * x.element_size())
      result = x
