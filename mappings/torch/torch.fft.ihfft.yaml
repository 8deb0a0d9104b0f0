api: torch.fft.ihfft
description:
  zh: 实频谱的一维傅里叶逆变换，只保留厄米对称结果的一半。
  en: The 1-D inverse Fourier transform of a real spectrum, keeping half of the Hermitian result.
signature: (input, n=None, dim=-1, norm=None, *, out=None)
paddle:
  api: paddle.fft.ihfft
  signature: (x, n=None, axis=-1, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要还原成信号的实频谱。
      en: The real spectrum to turn back into a signal.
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
      torch: result = torch.fft.ihfft(x, norm=None)
      paddle: result = paddle.fft.ihfft(x, norm=None)
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.ihfft(x)
      paddle: result = paddle.fft.ihfft(x)
