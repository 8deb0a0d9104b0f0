api: torch.set_grad_enabled
description:
  zh: 开启或关闭梯度记录，可用作上下文、装饰器或普通调用。
  en: Turns gradient recording on or off, as a context, a decorator or a plain call.
signature: (mode)
paddle:
  api: paddle.set_grad_enabled
  signature: (mode)
params:
  - torch: mode
    paddle: mode
    note:
      zh: 是否记录梯度。
      en: Whether to record gradients.
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      with torch.set_grad_enabled(False):
          y = x * 2
      result = y.requires_grad, (x * 2).requires_grad
    paddle: |-
      with paddle.set_grad_enabled(False):
          y = x * 2
      result = y.requires_grad, (x * 2).requires_grad
probe:
  calls:
    - torch.set_grad_enabled(False)
    - torch.set_grad_enabled(True)
