api: torch.Tensor.istft
description:
  zh: 短时傅里叶逆变换：用重叠相加由复数谱还原信号。
  en: The inverse short-time Fourier transform, restoring a signal by overlap-add.
signature: (n_fft, hop_length=None, win_length=None, window=None, center=True, normalized=False, onesided=None, length=None, return_complex=False)
paddle:
  api: paddle.Tensor.istft
  signature: (n_fft, hop_length=None, win_length=None, window=None, center=True, normalized=False, onesided=True, length=None, return_complex=False, name=None)
params:
  - torch: n_fft
    paddle: n_fft
    note:
      zh: 每一帧做傅里叶变换的点数。
      en: The size of the Fourier transform of each frame.
  - torch: hop_length
    paddle: hop_length
    note:
      zh: 相邻两帧的间隔，默认为 `n_fft // 4`。
      en: The distance between frames; by default `n_fft // 4`.
  - torch: win_length
    paddle: win_length
    note:
      zh: 窗的长度，默认为 `n_fft`，较短时两端补零。
      en: The length of the window, by default `n_fft`; a shorter one is padded with zeros on both sides.
  - torch: window
    paddle: window
    note:
      zh: 正变换所用的窗，默认为矩形窗。
      en: The window of the forward transform; rectangular by default.
  - torch: center
    paddle: center
    note:
      zh: 正变换是否在两端做过填充；是则裁掉。
      en: Whether the forward transform padded the ends, which are then trimmed.
  - torch: normalized
    paddle: normalized
    note:
      zh: 正变换是否除以过 `sqrt(n_fft)`。
      en: Whether the forward transform divided by `sqrt(n_fft)`.
  - torch: onesided
    paddle: onesided
    note:
      zh: 输入是否只含一半频率；PyTorch 默认由频率维的长度推断。
      en: Whether the input holds only half the frequencies; PyTorch infers it from their number by default.
    set: self.shape[-2] != n_fft
    convert: self.shape[-2] != n_fft if onesided is None else onesided
  - torch: length
    paddle: length
    note:
      zh: 要还原的信号长度。
      en: The length of the signal to restore.
  - torch: return_complex
    paddle: return_complex
    note:
      zh: 还原出的信号是否为复数。
      en: Whether the restored signal is complex.
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: |-
      window = torch.hamming_window(16)
      spec = torch.randn(9, 17, dtype=torch.complex64)
    torch: result = spec.istft(16, window=window)
    paddle: result = spec.istft(16, window=window)
probe:
  calls:
    - torch.tensor([[0.5 + 0.2j, 0.1 + 0.7j, 0.8 + 0.4j], [0.3 + 0.9j, 0.6 + 0.1j, 0.2 + 0.5j], [0.9 + 0.3j, 0.4 + 0.8j, 0.7 + 0.6j]]).istft(4)
  inputs:
    self: torch.stft(torch.sin(torch.arange(16.0)), 8, return_complex=True)
    n_fft: '8'
caveats:
  - note:
      zh: '`length` 超过各帧覆盖的范围时，PyTorch 在末尾补零，Paddle 则返回较短的信号，不报错。'
      en: Where `length` exceeds what the frames cover, PyTorch pads the end with zeros, but Paddle returns a shorter signal with no error.
    if: length is not None
    inputs: [boundary]
    example:
      setup: |-
        window = torch.hamming_window(16)
        spec = torch.randn(9, 17, dtype=torch.complex64)
      torch: result = spec.istft(16, window=window, length=100)
      paddle: result = spec.istft(16, window=window, length=100)
    fix:
      call: istft_like_torch
    markdown: true
  - note:
      zh: '`n_fft` 为奇数时，Paddle 无法还原实信号，会报错。'
      en: With an odd `n_fft`, Paddle raises instead of restoring a real signal.
    if: n_fft % 2 == 1 and not return_complex
    example:
      setup: spec = torch.randn(8, 22, dtype=torch.complex64)
      torch: result = spec.istft(15)
      paddle: result = spec.istft(15)
    fix:
      call: istft_like_torch
