api: torch.signal.windows.kaiser
description:
  zh: 生成 Kaiser 窗。
  en: Makes a Kaiser window.
signature: (M, *, beta=12.0, sym=True, dtype=None, layout=torch.strided, device=None, requires_grad=False)
paddle:
  api: paddle.kaiser_window
  signature: (window_length, periodic=True, beta=12.0, *, dtype='float32', layout=None, device=None, pin_memory=False, requires_grad=False)
params:
  - torch: M
    paddle: window_length
  - torch: beta
    paddle: beta
    note:
      zh: 形状参数：越大，窗越窄，旁瓣越低。
      en: 'The shape parameter: a larger one narrows the window and lowers the side lobes.'
  - torch: sym
    paddle: periodic
    note:
      zh: PyTorch 中为真（默认）时生成对称窗，否则生成周期窗；Paddle 的参数含义相反。
      en: In PyTorch, true (the default) gives a symmetric window and false a periodic one; the Paddle parameter means the opposite.
    set: 'False'
    convert: not sym
  - torch: dtype
    paddle: dtype
    note:
      zh: 窗的数据类型；不指定时 PyTorch 用全局默认类型，Paddle 用 float32。
      en: The data type of the window. Left out, it is the global default in PyTorch and float32 in Paddle.
    set: paddle.get_default_dtype()
  - torch: layout
    paddle: layout
    same_default: true
  - torch: device
    paddle: device
  - torch: requires_grad
    paddle: requires_grad
  - paddle: pin_memory
    note:
      zh: 是否把窗分配在锁页内存中。
      en: Whether to put the window in pinned memory.
examples:
  - for: [sym]
    torch: result = torch.signal.windows.kaiser(8, beta=6.0)
    paddle: result = paddle.kaiser_window(8, periodic=False, beta=6.0)
probe:
  inputs:
    M: '8'
