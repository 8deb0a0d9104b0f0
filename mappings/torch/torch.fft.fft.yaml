api: torch.fft.fft
description:
  zh: 一维离散傅里叶变换。
  en: The 1-D discrete Fourier transform.
signature: (input, n=None, dim=-1, norm=None, *, out=None)
paddle:
  api: paddle.fft.fft
  signature: (x, n=None, axis=-1, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要变换的实数或复数信号。
      en: The real or complex signal to transform.
  - torch: n
    paddle: n
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪一维做变换。
      en: The dimension to transform.
  - torch: norm
    paddle: norm
    same_default: true
  - torch: out
    paddle: out
caveats:
  - shared: explicit_norm_none
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.fft(x, norm=None)
      paddle: result = paddle.fft.fft(x, norm=None)
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.fft(x)
      paddle: result = paddle.fft.fft(x)
