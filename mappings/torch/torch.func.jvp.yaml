api: torch.func.jvp
description:
  zh: 返回函数的值及其沿给定方向的导数。
  en: Returns a function's value and its derivative along given directions.
signature: (func, primals, tangents, *, strict=False, has_aux=False)
examples:
  - setup: x, v = torch.randn(3), torch.randn(3)
    torch: result = torch.func.jvp(torch.sin, (x,), (v,))
    paddle: result = paddle.incubate.autograd.jvp(paddle.sin, x, v)
