api: torch.amp.GradScaler.is_enabled
description:
  zh: 返回缩放是否已启用。
  en: Returns whether scaling is on.
signature: ()
paddle:
  api: paddle.amp.GradScaler.is_enable
  signature: ()
examples:
  - torch: result = torch.amp.GradScaler(enabled=False).is_enabled()
    paddle: result = paddle.amp.GradScaler(enable=False).is_enable()
caveats:
  - note:
      zh: Paddle 在 CPU 上总是停用缩放。即使传入 `enable=True`，也返回 `False`。
      en: On a CPU Paddle always turns scaling off. It returns `False` even with `enable=True`.
    when:
      device: cpu
    example:
      torch: result = torch.amp.GradScaler('cpu').is_enabled()
      paddle: result = paddle.amp.GradScaler().is_enable()
