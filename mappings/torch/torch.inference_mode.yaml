api: torch.inference_mode
description:
  zh: 用于推理的上下文，其中的运算不记录梯度。
  en: A context for inference, in which no gradients are recorded.
signature: (mode=True)
paddle:
  api: paddle.no_grad
  signature: ()
prose:
  zh: Paddle 没有单独的推理模式，用 `paddle.no_grad()` 代替即可；PyTorch 在这个模式下还省去了对视图和就地修改的跟踪。
  en: Paddle has no separate inference mode, so use `paddle.no_grad()`. In this mode PyTorch also skips the tracking of views and in-place changes.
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
