api: torch.imag
description:
  zh: 取复数的虚部。
  en: The imaginary part of complex values.
signature: (input)
paddle:
  api: paddle.imag
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要取虚部的复数。
      en: The complex values whose imaginary part is taken.
probe:
  inputs:
    input: torch.tensor([1 + 2j, -3 - 0.5j])
