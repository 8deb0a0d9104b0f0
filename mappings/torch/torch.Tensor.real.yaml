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
probe:
  inputs:
    self: torch.tensor([1 + 2j, -3 - 0.5j])
caveats:
  - note:
      zh: 输入是实数 Tensor 时，Paddle 会报错，PyTorch 则原样返回；先用 `is_complex()` 判断。
      en: For a real tensor, which PyTorch returns as it is, Paddle raises; test with `is_complex()` first.
    if: not self.is_complex()
    example:
      setup: x = torch.tensor([-1.5, 0.25, 2.0])
      torch: result = x.real
      paddle: result = x.real()
    remedy: result = x.real() if x.is_complex() else x
