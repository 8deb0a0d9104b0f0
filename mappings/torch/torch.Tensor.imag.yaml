api: torch.Tensor.imag
description:
  zh: 取复数的虚部。
  en: The imaginary part of complex values.
paddle:
  api: paddle.Tensor.imag
  signature: (name=None)
examples:
  - setup: x = torch.tensor([1 + 2j, -3 - 0.5j])
    torch: result = x.imag
    paddle: result = x.imag()
probe:
  inputs:
    self: torch.tensor([1 + 2j, -3 - 0.5j])
