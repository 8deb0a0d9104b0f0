api: torch.hamming_window
description:
  zh: 生成 Hamming 窗，默认是周期窗。
  en: Makes a Hamming window, periodic by default.
signature: (window_length, periodic=True, alpha=0.54, beta=0.46, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.hamming_window
  signature: (window_length, periodic=True, alpha=0.54, beta=0.46, *, dtype='float32', layout=None, device=None, pin_memory=False, requires_grad=False)
params:
  - torch: window_length
    paddle: window_length
  - torch: periodic
    paddle: periodic
    note:
      zh: 为真时生成用于频谱分析的周期窗，否则生成对称窗。
      en: True for a periodic window, as in spectral analysis; false for a symmetric one.
  - torch: alpha
    paddle: alpha
    note:
      zh: 窗函数 `alpha - beta * cos(…)` 中的常数项。
      en: The constant term of the window `alpha - beta * cos(…)`.
  - torch: beta
    paddle: beta
    note:
      zh: 余弦项的系数。
      en: The factor on the cosine term.
  - torch: dtype
    paddle: dtype
    same_default: true
  - torch: layout
    paddle: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
probe:
  inputs:
    window_length: '8'
caveats:
  - shared: window_default_dtype
    inputs: [double]
    example:
      torch: |-
        torch.set_default_dtype(torch.float64)
        result = torch.hamming_window(4)
      paddle: |-
        paddle.set_default_dtype('float64')
        result = paddle.hamming_window(4)
