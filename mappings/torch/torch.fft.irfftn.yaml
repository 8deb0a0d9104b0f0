api: torch.fft.irfftn
description:
  zh: 由半边频谱还原实信号的多维傅里叶逆变换。
  en: The N-dimensional inverse Fourier transform from a half spectrum to a real signal.
signature: (input, s=None, dim=None, norm=None, *, out=None)
paddle:
  api: paddle.fft.irfftn
  signature: (x, s=None, axes=None, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 实信号的半边频谱。
      en: The half spectrum of a real signal.
  - torch: s
    paddle: s
    note:
      zh: 输出在各变换维上的长度；最后一维默认为 `2 * (m - 1)`（`m` 是输入在该维的长度），奇数长度必须写明。
      en: The length of the output in each transformed dimension. The last defaults to `2 * (m - 1)` for an input of length `m`, so an odd length must be given.
  - torch: dim
    paddle: axes
    keyword_alias: true
    note:
      zh: 沿哪些维度做变换；默认是最后 `len(s)` 维，未给 `s` 时是全部。
      en: The dimensions to transform; by default the last `len(s)`, or all without `s`.
  - torch: norm
    paddle: norm
    same_default: true
  - torch: out
    paddle: out
caveats:
  - shared: explicit_norm_none
    example:
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.irfftn(x, norm=None)
      paddle: result = paddle.fft.irfftn(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.irfftn(x, s=(-1, 4))
      paddle: result = paddle.fft.irfftn(x, s=(-1, 4))
    fix:
      arguments:
        s: transform_sizes(input, s, dim, real_output=True)
  - shared: fft_single_dimension
    example:
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.irfftn(x, dim=1)
      paddle: result = paddle.fft.irfftn(x, dim=1)
  - shared: non_finite_spread
    example:
      setup: x = torch.tensor([[0.4, math.inf, 0.7, 0.3]])
      torch: result = torch.fft.irfftn(x)
      paddle: result = paddle.fft.irfftn(x)
probe:
  calls:
    - torch.fft.irfftn(sample(3, 4))
    - torch.fft.irfftn(sample(3, 4), s=(2, -1))
