api: torch.fft.hfft2
description:
  zh: 厄米对称信号的二维傅里叶变换，结果为实数。
  en: The 2-D Fourier transform of a Hermitian signal, which is real.
signature: (input, s=None, dim=[-2, -1], norm=None, *, out=None)
paddle:
  api: paddle.fft.hfft2
  signature: (x, s=None, axes=(-2, -1), norm='backward', name=None, *, out=None)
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
      zh: 做变换的两个维度。
      en: The two dimensions to transform.
  - torch: norm
    paddle: norm
    same_default: true
  - torch: out
    paddle: out
caveats:
  - shared: explicit_norm_none
    example:
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.hfft2(x, norm=None)
      paddle: result = paddle.fft.hfft2(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4, dtype=torch.complex64)
      torch: result = torch.fft.hfft2(x, s=(-1, 4))
      paddle: result = paddle.fft.hfft2(x, s=(-1, 4))
    fix:
      arguments:
        s: transform_sizes(input, s, dim, real_output=True)
  - shared: fft2_other_dimensions
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: result = torch.fft.hfft2(x, dim=(0, 1, 2))
      paddle: result = paddle.fft.hfft2(x, axes=(0, 1, 2))
    fix:
      arguments:
        dim: '[dim] if isinstance(dim, int) else dim'
      call: paddle.fft.hfftn
  - shared: non_finite_spread
    example:
      setup: x = torch.tensor([[0.4, math.inf, 0.7, 0.3]])
      torch: result = torch.fft.hfft2(x)
      paddle: result = paddle.fft.hfft2(x)
probe:
  calls:
    - torch.fft.hfft2(sample(3, 4))
    - torch.fft.hfft2(sample(3, 4), s=(2, -1))
