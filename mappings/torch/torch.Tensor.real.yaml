api: torch.Tensor.real
description:
  zh: 取复数的实部。
  en: The real part of complex values.
paddle:
  api: paddle.Tensor.real
  signature: (name=None)
examples:
  - setup: x = torch.tensor([1 + 2j, -3 - 0.5j])
    torch: result = x.real
    paddle: result = x.real()
  - title:
      zh: 输入可能是实数时
      en: Where the input may be real
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.real
    paddle: result = x.real() if x.is_complex() else x
probe:
  inputs:
    self: torch.tensor([1 + 2j, -3 - 0.5j])
caveats:
  - note:
      zh: PyTorch 对实数 Tensor 原样返回；Paddle 只接受复数，否则报错。
      en: PyTorch returns a real tensor as it is, but Paddle takes only complex input and raises otherwise.
    example:
      setup: x = torch.tensor([-1.5, 0.25, 2.0])
      torch: result = x.real
      paddle: result = x.real()
