api: torch.fft.rfft2
description:
  zh: 实信号的二维傅里叶变换，只保留不冗余的一半频谱。
  en: The 2-D Fourier transform of a real signal, keeping the non-redundant half of the spectrum.
signature: (input, s=None, dim=[-2, -1], norm=None, *, out=None)
paddle:
  api: paddle.fft.rfft2
  signature: (x, s=None, axes=(-2, -1), norm='backward', name=None, *, out=None)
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
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.rfft2(x, norm=None)
      paddle: result = paddle.fft.rfft2(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.rfft2(x, s=(-1, 4))
      paddle: result = paddle.fft.rfft2(x, s=(-1, 4))
  - shared: fft2_other_dimensions
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: result = torch.fft.rfft2(x, dim=(0, 1, 2))
      paddle: result = paddle.fft.rfft2(x, axes=(0, 1, 2))
    fix:
      arguments:
        dim: '[dim] if isinstance(dim, int) else dim'
      call: paddle.fft.rfftn
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.rfft2(x)
      paddle: result = paddle.fft.rfft2(x)
