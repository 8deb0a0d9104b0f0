api: torch.fft.ihfft2
description:
  zh: 实频谱的二维傅里叶逆变换，只保留厄米对称结果的一半。
  en: The 2-D inverse Fourier transform of a real spectrum, keeping half of the Hermitian result.
signature: (input, s=None, dim=[-2, -1], norm=None, *, out=None)
paddle:
  api: paddle.fft.ihfft2
  signature: (x, s=None, axes=(-2, -1), norm='backward', name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要还原成信号的实频谱。
      en: The real spectrum to turn back into a signal.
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
      torch: result = torch.fft.ihfft2(x, norm=None)
      paddle: result = paddle.fft.ihfft2(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.ihfft2(x, s=(-1, 4))
      paddle: result = paddle.fft.ihfft2(x, s=(-1, 4))
  - shared: fft2_other_dimensions
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: result = torch.fft.ihfft2(x, dim=(0, 1, 2))
      paddle: result = paddle.fft.ihfft2(x, axes=(0, 1, 2))
    fix:
      arguments:
        dim: '[dim] if isinstance(dim, int) else dim'
      call: paddle.fft.ihfftn
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.ihfft2(x)
      paddle: result = paddle.fft.ihfft2(x)
