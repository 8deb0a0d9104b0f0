api: torch.Tensor.dtype
description:
  zh: 元素的数据类型。
  en: The type of the elements.
paddle:
  api: paddle.Tensor.dtype
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.dtype == torch.float32
    paddle: result = x.dtype == paddle.float32
  - title:
      zh: 查询类型的性质
      en: Asking about a dtype
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.dtype.is_floating_point, x.dtype.itemsize
    paddle: result = x.is_floating_point(), x.element_size()
caveats:
  - note:
      zh: 读取数据类型的 `is_floating_point`、`itemsize` 等属性时 Paddle 会报错，改用 Tensor 上的对应方法。
      en: Reading an attribute of the dtype, such as `is_floating_point` or `itemsize`, raises in Paddle. Ask a tensor instead.
    inputs: [member-read]
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = x.dtype.is_floating_point
      paddle: result = x.dtype.is_floating_point
    remedy: x.is_floating_point()
