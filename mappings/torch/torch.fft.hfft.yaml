api: torch.fft.hfft
description:
  zh: 厄米对称信号的一维傅里叶变换，结果为实数。
  en: The 1-D Fourier transform of a Hermitian signal, which is real.
signature: (input, n=None, dim=-1, norm=None, *, out=None)
paddle:
  api: paddle.fft.hfft
  signature: (x, n=None, axis=-1, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 厄米对称信号中不冗余的一半。
      en: The non-redundant half of a Hermitian signal.
  - torch: n
    paddle: n
    note:
      zh: 输出的长度，默认为 `2 * (m - 1)`（`m` 是输入的长度），奇数长度必须写明。
      en: The length of the output. It defaults to `2 * (m - 1)` for an input of length `m`, so an odd length must be given.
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
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.hfft(x, norm=None)
      paddle: result = paddle.fft.hfft(x, norm=None)
  - shared: non_finite_spread
    example:
      setup: x = torch.tensor([[0.4, math.inf, 0.7, 0.3]])
      torch: result = torch.fft.hfft(x)
      paddle: result = paddle.fft.hfft(x)
