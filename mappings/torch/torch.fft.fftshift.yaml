api: torch.fft.fftshift
description:
  zh: 把零频分量移到频谱的中央。
  en: Moves the zero frequency to the centre of a spectrum.
signature: (input, dim=None)
paddle:
  api: paddle.fft.fftshift
  signature: (x, axes=None, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要重排的频谱。
      en: The spectrum to reorder.
  - torch: dim
    paddle: axes
    keyword_alias: true
    note:
      zh: 重排哪些维度，默认是全部。
      en: The dimensions to reorder; by default all.
examples:
  - title:
      zh: 只重排一个维度
      en: Shifting one dimension
    setup: x = torch.arange(5.0)
    torch: result = torch.fft.fftshift(x, dim=-1)
    paddle: result = paddle.roll(x, x.shape[-1] // 2, axis=-1)
  - title:
      zh: 重排最后两维
      en: Shifting the last two dimensions
    setup: x = torch.randn(2, 3, 4)
    torch: result = torch.fft.fftshift(x, dim=(-2, -1))
    paddle: result = paddle.fft.fftshift(x, dim=(1, 2))
caveats:
  - note:
      zh: 与 NumPy 2.4 及以上版本搭配时，只重排一个维度（包括一维输入）会让 Paddle 报错，起因是 `only 0-dimensional arrays can be converted`。
      en: With NumPy 2.4 or later, shifting a single dimension, 1-D input included, makes Paddle raise, caused by `only 0-dimensional arrays can be converted`.
    if: input.ndim == 1 if dim is None else isinstance(dim, int) or len(dim) == 1
    example:
      setup: x = torch.arange(5.0)
      torch: result = torch.fft.fftshift(x)
      paddle: result = paddle.fft.fftshift(x)
    fix:
      call: fftshift_by_roll
  - note:
      zh: '`dim` 是含 `-1` 的序列时（如常见的 `dim=(-2, -1)`），Paddle 会报错。'
      en: Paddle raises when `dim` is a sequence that holds `-1`, as in the common `dim=(-2, -1)`.
    if: isinstance(dim, (list, tuple)) and -1 in dim
    example:
      setup: x = torch.randn(2, 4, 6)
      torch: result = torch.fft.fftshift(x, dim=(-2, -1))
      paddle: result = paddle.fft.fftshift(x, dim=(-2, -1))
    fix:
      call: fftshift_by_roll
