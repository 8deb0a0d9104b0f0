api: torch.signal.windows.general_cosine
description:
  zh: 生成由若干余弦项加权而成的窗。
  en: Makes a window that is a weighted sum of cosine terms.
signature: (M, *, a, sym=True, dtype=None, layout=torch.strided, device=None, requires_grad=False)
paddle:
  api: paddle.audio.functional.get_window
  signature: (window, win_length, fftbins=True, dtype='float64')
prose:
  zh: 两者的参数顺序不同：Paddle 先传窗的种类，再传点数 `M`。
  en: 'The order of the arguments differs: Paddle takes the kind of window before the number of points `M`.'
params:
  - torch: M
    paddle: win_length
  - torch: a
    paddle: window
    note:
      zh: 各余弦项的系数。
      en: The coefficient of each cosine term.
    convert: ('general_cosine', a)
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
  - for: [a, sym, dtype]
    torch: result = torch.signal.windows.general_cosine(8, a=[0.5, 0.3, 0.2])
    paddle: result = paddle.audio.functional.get_window(('general_cosine', [0.5, 0.3, 0.2]), 8, fftbins=False, dtype='float32')
  - for: [device, requires_grad]
    torch: result = torch.signal.windows.general_cosine(8, a=[0.5, 0.3, 0.2], device='cpu', requires_grad=True)
    paddle: |-
      window = ('general_cosine', [0.5, 0.3, 0.2])
      result = paddle.audio.functional.get_window(window, 8, fftbins=False, dtype='float32').to('cpu')
      result.stop_gradient = False
probe:
  calls:
    - torch.signal.windows.general_cosine(5, a=[0.5, 0.5])
  inputs:
    M: '8'
    a: '[0.5, 0.3, 0.2]'
