api: torch.fft.hfftn
description:
  zh: 厄米对称信号的多维傅里叶变换，结果为实数。
  en: The N-dimensional Fourier transform of a Hermitian signal, which is real.
signature: (input, s=None, dim=None, norm=None, *, out=None)
paddle:
  api: paddle.fft.hfftn
  signature: (x, s=None, axes=None, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 厄米对称信号中不冗余的一半。
      en: The non-redundant half of a Hermitian signal.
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
      torch: result = torch.fft.hfftn(x, norm=None)
      paddle: result = paddle.fft.hfftn(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.hfftn(x, s=(-1, 4))
      paddle: result = paddle.fft.hfftn(x, s=(-1, 4))
    fix:
      arguments:
        s: transform_sizes(input, s, dim, real_output=True)
  - shared: fft_single_dimension
    example:
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.hfftn(x, dim=1)
      paddle: result = paddle.fft.hfftn(x, dim=1)
  - shared: non_finite_spread
    example:
      setup: x = torch.tensor([[0.4, math.inf, 0.7, 0.3]])
      torch: result = torch.fft.hfftn(x)
      paddle: result = paddle.fft.hfftn(x)
probe:
  calls:
    - torch.fft.hfftn(sample(3, 4))
    - torch.fft.hfftn(sample(3, 4), s=(2, -1))
