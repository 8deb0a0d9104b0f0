api: torch.fft.ifftn
description:
  zh: 多维离散傅里叶逆变换。
  en: The N-dimensional inverse discrete Fourier transform.
signature: (input, s=None, dim=None, norm=None, *, out=None)
paddle:
  api: paddle.fft.ifftn
  signature: (x, s=None, axes=None, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要还原成信号的频谱。
      en: The spectrum to turn back into a signal.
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
      torch: result = torch.fft.ifftn(x, norm=None)
      paddle: result = paddle.fft.ifftn(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.ifftn(x, s=(-1, 4))
      paddle: result = paddle.fft.ifftn(x, s=(-1, 4))
  - shared: fft_single_dimension
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.ifftn(x, dim=1)
      paddle: result = paddle.fft.ifftn(x, dim=1)
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.ifftn(x)
      paddle: result = paddle.fft.ifftn(x)
  - shared: fft_of_scalar
    example:
      torch: torch.fft.ifftn(torch.tensor(0.4))
      paddle: paddle.fft.ifftn(paddle.to_tensor(0.4))
