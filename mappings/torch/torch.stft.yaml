api: torch.stft
description:
  zh: 短时傅里叶变换：把信号分帧、加窗后逐帧变换。
  en: The short-time Fourier transform, of windowed frames of a signal.
signature: (input, n_fft, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect', normalized=False, onesided=None, return_complex=None, align_to_window=None)
headline: [return_complex]
paddle:
  api: paddle.signal.stft
  signature: (x, n_fft, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect', normalized=False, onesided=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 一维信号，或形状为 `(batch, time)` 的一批信号。
      en: A 1-D signal, or a batch of shape `(batch, time)`.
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
      zh: 乘在每一帧上的窗，默认为矩形窗。
      en: The window that multiplies each frame; rectangular by default.
  - torch: center
    paddle: center
    note:
      zh: 是否在信号两端填充，使每一帧以对应的时刻为中心。
      en: Whether to pad both ends so that each frame is centred on its time.
  - torch: pad_mode
    paddle: pad_mode
    note:
      zh: '`center` 为真时两端如何填充。'
      en: How the ends are padded when `center` is true.
  - torch: normalized
    paddle: normalized
    note:
      zh: 是否把结果除以 `sqrt(n_fft)`。
      en: Whether to divide the result by `sqrt(n_fft)`.
  - torch: onesided
    paddle: onesided
    note:
      zh: 是否只保留不冗余的一半频率；实数输入默认如此。
      en: Whether to keep only the non-redundant half of the frequencies; the default for real input.
  - torch: return_complex
    action: rewrite
    note:
      zh: 返回复数，还是把实部和虚部放在末尾新增的一维；Paddle 总是返回复数。
      en: Whether to return complex numbers, or real and imaginary parts in an extra last dimension. Paddle always returns complex numbers.
    convert: result if return_complex else paddle.as_real(result)
  - torch: align_to_window
    action: rewrite
    note:
      zh: '`center=False` 时，是否让各帧按窗而不是按 `n_fft` 对齐。'
      en: With `center=False`, whether frames align to the window instead of to `n_fft`.
examples:
  - for: [return_complex]
    title:
      zh: 复数结果
      en: A complex result
    setup: x, window = torch.randn(2, 64), torch.hann_window(16)
    torch: result = torch.stft(x, 16, window=window, return_complex=True)
    paddle: result = paddle.signal.stft(x, 16, window=window)
  - for: [return_complex]
    title:
      zh: 实部与虚部分开
      en: Real and imaginary parts apart
    setup: x, window = torch.randn(2, 64), torch.hann_window(16)
    torch: result = torch.stft(x, 16, window=window, return_complex=False)
    paddle: result = paddle.as_real(paddle.signal.stft(x, 16, window=window))
    markdown: true
  - for: [align_to_window]
    title:
      zh: 让各帧按窗对齐
      en: Aligning frames to the window
    setup: x, window = torch.randn(2, 64), torch.hann_window(8)
    torch: result = torch.stft(x, 16, win_length=8, window=window, center=False, return_complex=True, align_to_window=True)
    paddle: |-
      side = (16 - 8) // 2
      padded = F.pad(x, [0, 0, side, side])
      result = paddle.signal.stft(padded, 16, win_length=8, window=window, center=False)
  - title:
      zh: 自己填充两端
      en: Padding the ends yourself
    setup: x, window = torch.randn(2, 12), torch.hann_window(16)
    torch: result = torch.stft(x, 16, window=window, return_complex=True)
    paddle: |-
      padded = F.pad(x.unsqueeze(1), [8, 8], mode='reflect', data_format='NCL').squeeze(1)
      result = paddle.signal.stft(padded, 16, window=window, center=False)
probe:
  calls:
    - torch.stft(sample(8), 4, return_complex=True)
  inputs:
    input: torch.sin(torch.arange(24.0)) + 1j * torch.cos(torch.arange(24.0) * 0.7)
    n_fft: '8'
caveats:
  - note:
      zh: 信号短于 `n_fft` 时，即使填充后足够长，Paddle 也会报错。
      en: Paddle rejects a signal shorter than `n_fft`, even if padding would make it long enough.
    if: center and input.shape[-1] < n_fft
    example:
      setup: x = torch.randn(12)
      torch: result = torch.stft(x, 16, return_complex=True)
      paddle: result = paddle.signal.stft(x, 16)
    fix:
      call: stft_padded_first
  - note:
      zh: "`pad_mode` 不是 `'reflect'` 或 `'constant'` 时，Paddle 会报错。"
      en: With a `pad_mode` other than `'reflect'` and `'constant'`, Paddle raises.
    if: center and pad_mode not in ('reflect', 'constant')
    example:
      setup: x = torch.randn(64)
      torch: result = torch.stft(x, 16, pad_mode='replicate', return_complex=True)
      paddle: result = paddle.signal.stft(x, 16, pad_mode='replicate')
    fix:
      call: stft_padded_first
