api: torch.fft.rfftn
description:
  zh: 实信号的多维傅里叶变换，只保留不冗余的一半频谱。
  en: The N-dimensional Fourier transform of a real signal, keeping the non-redundant half of the spectrum.
signature: (input, s=None, dim=None, norm=None, *, out=None)
paddle:
  api: paddle.fft.rfftn
  signature: (x, s=None, axes=None, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要变换的实信号。
      en: The real signal to transform.
  - torch: s
    paddle: s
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
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.rfftn(x, norm=None)
      paddle: result = paddle.fft.rfftn(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.rfftn(x, s=(-1, 4))
      paddle: result = paddle.fft.rfftn(x, s=(-1, 4))
  - shared: fft_single_dimension
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.rfftn(x, dim=1)
      paddle: result = paddle.fft.rfftn(x, dim=1)
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.rfftn(x)
      paddle: result = paddle.fft.rfftn(x)
