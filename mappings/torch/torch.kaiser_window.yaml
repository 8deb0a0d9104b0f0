api: torch.kaiser_window
description:
  zh: 生成 Kaiser 窗，默认是周期窗。
  en: Makes a Kaiser window, periodic by default.
signature: (window_length, periodic=True, beta=12.0, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.kaiser_window
  signature: (window_length, periodic=True, beta=12.0, *, dtype='float32', layout=None, device=None, pin_memory=False, requires_grad=False)
params:
  - torch: window_length
    paddle: window_length
  - torch: periodic
    paddle: periodic
    note:
      zh: 为真时生成用于频谱分析的周期窗，否则生成对称窗。
      en: True for a periodic window, as in spectral analysis; false for a symmetric one.
  - torch: beta
    paddle: beta
    note:
      zh: 形状参数：越大，窗越窄，旁瓣越低。
      en: 'The shape parameter: a larger one narrows the window and lowers the side lobes.'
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
        result = torch.kaiser_window(4)
      paddle: |-
        paddle.set_default_dtype('float64')
        result = paddle.kaiser_window(4)
