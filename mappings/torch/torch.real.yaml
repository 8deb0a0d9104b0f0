api: torch.real
description:
  zh: 取复数的实部。
  en: The real part of complex values.
signature: (input)
paddle:
  api: paddle.real
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要取实部的复数。
      en: The complex values whose real part is taken.
examples:
  - title:
      zh: 输入可能是实数时
      en: Where the input may be real
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.real(x)
    paddle: result = paddle.real(x) if x.is_complex() else x
probe:
  inputs:
    input: torch.tensor([1 + 2j, -3 - 0.5j])
caveats:
  - note:
      zh: 输入是实数 Tensor 时，Paddle 会报错，PyTorch 则原样返回；先用 `is_complex()` 判断。
      en: For a real tensor, which PyTorch returns as it is, Paddle raises; test with `is_complex()` first.
    if: not input.is_complex()
    example:
      setup: x = torch.tensor([-1.5, 0.25, 2.0])
      torch: result = torch.real(x)
      paddle: result = paddle.real(x)
    remedy: result = paddle.real(x) if x.is_complex() else x
