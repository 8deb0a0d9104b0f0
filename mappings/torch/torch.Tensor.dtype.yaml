api: torch.Tensor.dtype
url: search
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
      zh: Paddle 的 dtype 没有 `is_floating_point`、`itemsize` 等属性，要通过 Tensor 的方法查询。
      en: Paddle’s dtype lacks attributes such as `is_floating_point` and `itemsize`; ask a tensor instead.
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = x.dtype.is_floating_point
      paddle: result = x.dtype.is_floating_point
