api: torch.signal.windows.gaussian
description:
  zh: 生成高斯窗。
  en: Makes a Gaussian window.
signature: (M, *, std=1.0, sym=True, dtype=None, layout=torch.strided, device=None, requires_grad=False)
paddle:
  api: paddle.audio.functional.get_window
  signature: (window, win_length, fftbins=True, dtype='float64')
prose:
  zh: 两者的参数顺序不同：Paddle 先传窗的种类，再传点数 `M`。
  en: 'The order of the arguments differs: Paddle takes the kind of window before the number of points `M`.'
params:
  - torch: M
    paddle: win_length
  - torch: std
    paddle: window
    note:
      zh: 高斯曲线的标准差，以采样点为单位。
      en: The standard deviation of the bell, in samples.
    set: ('gaussian', 1.0)
    convert: ('gaussian', std)
  - torch: sym
    paddle: fftbins
    note:
      zh: PyTorch 中为真（默认）时生成对称窗，否则生成周期窗；Paddle 的参数含义相反。
      en: In PyTorch, true (the default) gives a symmetric window and false a periodic one; the Paddle parameter means the opposite.
    set: 'False'
    convert: not sym
  - torch: dtype
    paddle: dtype
    note:
      zh: 窗的数据类型；不指定时 PyTorch 用全局默认类型，Paddle 用 float64。
      en: The data type of the window. Left out, it is the global default in PyTorch and float64 in Paddle.
    set: paddle.get_default_dtype()
  - torch: layout
  - torch: device
    action: rewrite
  - torch: requires_grad
examples:
  - for: [std, sym, dtype]
    torch: result = torch.signal.windows.gaussian(8, std=2.0)
    paddle: result = paddle.audio.functional.get_window(('gaussian', 2.0), 8, fftbins=False, dtype='float32')
  - for: [device, requires_grad]
    torch: result = torch.signal.windows.gaussian(8, std=2.0, device='cpu', requires_grad=True)
    paddle: |-
      result = paddle.audio.functional.get_window(('gaussian', 2.0), 8, fftbins=False, dtype='float32').to('cpu')
      result.stop_gradient = False
probe:
  inputs:
    M: '8'
