api: torch.inference_mode
description:
  zh: 推理专用的上下文：不记录梯度，也不跟踪视图和就地修改。
  en: A context for inference that records no gradients and tracks no views or in-place changes.
signature: (mode=True)
paddle:
  api: paddle.no_grad
  signature: ()
params:
  - torch: mode
    action: rewrite
    note:
      zh: 是否进入推理模式。
      en: Whether to enter inference mode.
    convert: result if mode else paddle.enable_grad()
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      with torch.inference_mode():
          y = x * 2
      result = y, y.requires_grad
    paddle: |-
      with paddle.no_grad():
          y = x * 2
      result = y, y.requires_grad
  - for: [mode]
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      mode = False
    torch: |-
      with torch.inference_mode(mode):
          y = x * 2
      result = y.requires_grad
    paddle: |-
      with paddle.set_grad_enabled(not mode):
          y = x * 2
      result = y.requires_grad
