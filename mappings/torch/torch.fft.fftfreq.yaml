api: torch.fft.fftfreq
description:
  zh: 给出 `fft` 结果中各位置对应的频率。
  en: The frequency of each position in the result of `fft`.
signature: (n, d=1.0, *, dtype=None, layout=None, device=None, pin_memory=None, requires_grad=False, out=None)
paddle:
  api: paddle.fft.fftfreq
  signature: (n, d=1.0, dtype=None, name=None, *, out=None, device=None, requires_grad=False)
params:
  - torch: n
    paddle: n
    note:
      zh: 信号的长度。
      en: The length of the signal.
  - torch: d
    paddle: d
    note:
      zh: 相邻采样点的间隔，即采样率的倒数。
      en: The spacing of the samples, the reciprocal of the sampling rate.
  - torch: dtype
    paddle: dtype
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    action: rewrite
  - torch: requires_grad
    paddle: requires_grad
  - torch: out
    paddle: out
examples:
  - for: [pin_memory]
    torch: result = torch.fft.fftfreq(2, pin_memory=True)
    paddle: result = paddle.fft.fftfreq(2).pin_memory()
    skip:
      zh: 需要 GPU。
      en: It needs a GPU.
