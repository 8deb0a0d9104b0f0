api: torch.fft.rfft
description:
  zh: 实信号的一维傅里叶变换，只保留不冗余的一半频谱。
  en: The 1-D Fourier transform of a real signal, keeping the non-redundant half of the spectrum.
signature: (input, n=None, dim=-1, norm=None, *, out=None)
paddle:
  api: paddle.fft.rfft
  signature: (x, n=None, axis=-1, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要变换的实信号。
      en: The real signal to transform.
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
      torch: result = torch.fft.rfft(x, norm=None)
      paddle: result = paddle.fft.rfft(x, norm=None)
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.rfft(x)
      paddle: result = paddle.fft.rfft(x)
