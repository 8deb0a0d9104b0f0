api: torch.fft.ifft
description:
  zh: 一维离散傅里叶逆变换。
  en: The 1-D inverse discrete Fourier transform.
signature: (input, n=None, dim=-1, norm=None, *, out=None)
paddle:
  api: paddle.fft.ifft
  signature: (x, n=None, axis=-1, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要还原成信号的频谱。
      en: The spectrum to turn back into a signal.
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
      torch: result = torch.fft.ifft(x, norm=None)
      paddle: result = paddle.fft.ifft(x, norm=None)
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.ifft(x)
      paddle: result = paddle.fft.ifft(x)
