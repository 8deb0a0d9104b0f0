api: torch.fft.ihfftn
description:
  zh: 实频谱的多维傅里叶逆变换，只保留厄米对称结果的一半。
  en: The N-dimensional inverse Fourier transform of a real spectrum, keeping half of the Hermitian result.
signature: (input, s=None, dim=None, norm=None, *, out=None)
paddle:
  api: paddle.fft.ihfftn
  signature: (x, s=None, axes=None, norm='backward', name=None, *, out=None)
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
      torch: result = torch.fft.ihfftn(x, norm=None)
      paddle: result = paddle.fft.ihfftn(x, norm=None)
  - shared: fft_size_minus_one
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.ihfftn(x, s=(-1, 4))
      paddle: result = paddle.fft.ihfftn(x, s=(-1, 4))
  - shared: fft_single_dimension
    example:
      setup: x = torch.randn(3, 4)
      torch: result = torch.fft.ihfftn(x, dim=1)
      paddle: result = paddle.fft.ihfftn(x, dim=1)
  - note:
      zh: 对一维输入，PyTorch 没有把结果写入 `out`，Paddle 则会写入。
      en: For 1-D input, PyTorch does not write the result into `out`, while Paddle does.
    if: out is not None and input.ndim == 1
    example:
      setup: x, out = torch.randn(4), torch.zeros(3, dtype=torch.complex64)
      torch: |-
        torch.fft.ihfftn(x, out=out)
        result = out.abs()
      paddle: |-
        paddle.fft.ihfftn(x, out=out)
        result = out.abs()
  - shared: rounding_of_large_values
    example:
      setup: x = torch.tensor([[1e20, 3e20, -2e20, 1e20, 3e20, -2e20]])
      torch: result = torch.fft.ihfftn(x)
      paddle: result = paddle.fft.ihfftn(x)
