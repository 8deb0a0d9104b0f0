api: torch.ldexp_
description:
  zh: 逐元素计算 `input * 2 ** other`；结果写回原 Tensor。
  en: Computes `input * 2 ** other` element-wise; the result is written in place.
signature: (input, other)
paddle:
  api: paddle.ldexp_
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 尾数，即被缩放的值。
      en: The mantissa, which is scaled.
  - torch: other
    paddle: y
    note:
      zh: 2 的指数，通常是整数。
      en: The power of two, usually an integer.
caveats:
  - shared: ldexp_half
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0], dtype=torch.float16)
        y = torch.tensor([2, -3, 5])
      torch: torch.ldexp_(x, y)
      paddle: paddle.ldexp_(x, y)
    fix:
      arguments:
        input: input.clone()
      result: paddle.assign(result.astype(input.dtype), input)
  - shared: ldexp_complex
    example:
      setup: x, y = torch.tensor([1 + 2j]), torch.tensor([2.0])
      torch: torch.ldexp_(x, y)
      paddle: paddle.ldexp_(x, y)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: |-
        w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
        other = torch.tensor([0.5, 2.0])
      torch: |-
        x = w * 1
        torch.ldexp_(x[1:3], other)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.ldexp_(x[1:3], other)
        x.sum().backward()
        result = w.grad
