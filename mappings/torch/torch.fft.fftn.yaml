api: torch.fft.fftn
description:
  zh: 多维离散傅里叶变换。
  en: The N-dimensional discrete Fourier transform.
signature: (input, s=None, dim=None, norm=None, *, out=None)
paddle:
  api: paddle.fft.fftn
  signature: (x, s=None, axes=None, norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要变换的实数或复数信号。
      en: The real or complex signal to transform.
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
      torch: result = torch.fft.fftn(x, norm=None)
      paddle: result = paddle.fft.fftn(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.fftn(x, s=(-1, 4))
      paddle: result = paddle.fft.fftn(x, s=(-1, 4))
  - shared: fft_single_dimension
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.fftn(x, dim=1)
      paddle: result = paddle.fft.fftn(x, dim=1)
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.fftn(x)
      paddle: result = paddle.fft.fftn(x)
  - shared: fft_of_scalar
    example:
      torch: torch.fft.fftn(torch.tensor(0.4))
      paddle: paddle.fft.fftn(paddle.to_tensor(0.4))
