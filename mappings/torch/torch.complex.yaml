api: torch.complex
description:
  zh: 由实部和虚部组成复数 Tensor。
  en: Builds a complex tensor from real and imaginary parts.
signature: (real, imag, *, out=None)
paddle:
  api: paddle.complex
  signature: (real, imag, name=None, *, out=None)
params:
  - torch: real
    paddle: real
    note:
      zh: 各复数的实部。
      en: The real parts.
  - torch: imag
    paddle: imag
    note:
      zh: 各复数的虚部，数据类型须与实部相同。
      en: The imaginary parts, of the same dtype as the real ones.
  - torch: out
    paddle: out
