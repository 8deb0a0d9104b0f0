api: torch.sqrt_
description:
  zh: 逐元素求平方根；结果写回原 Tensor。
  en: The square root of each element; the result is written in place.
signature: (input)
recipe: input.sqrt_()
prose:
  zh: 改用 Tensor 的同名方法 `x.sqrt_()`。
  en: Use the tensor’s method of this name, `x.sqrt_()`.
examples:
  - setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = torch.sqrt_(x)
    paddle: result = x.sqrt_()
caveats:
  - shared: sqrt_of_infinity
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = torch.sqrt_(x)
      paddle: result = x.sqrt_()
    remedy: result = x.pow_(0.5)
