api: torch.autograd.detect_anomaly
description:
  zh: 让反向传播在算出 NaN 时报错，以便定位出问题的算子。
  en: Makes the backward pass raise when it computes a NaN, to find the operator at fault.
signature: (check_nan=True)
recipe: NanCheck(check_nan)
examples:
  - note:
      zh: Paddle 用全局标志代替上下文，而且连前向计算和无穷大也一并检查。
      en: Paddle has a global flag in place of the context, and it also checks the forward pass and infinities.
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      with torch.autograd.detect_anomaly():
          x.sqrt().sum().backward()
      result = x.grad
    paddle: |-
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      x.sqrt().sum().backward()
      paddle.set_flags({'FLAGS_check_nan_inf': False})
      result = x.grad
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      try:
          with torch.autograd.detect_anomaly():
              (x - 2).sqrt().sum().backward()
          result = 'finite'
      except RuntimeError:
          result = 'NaN found'
    paddle: |-
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      try:
          (x - 2).sqrt().sum().backward()
          result = 'finite'
      except RuntimeError:
          result = 'NaN found'
      finally:
          paddle.set_flags({'FLAGS_check_nan_inf': False})
caveats:
  - note:
      zh: 前向计算中出现 NaN 或无穷大时，Paddle 的这个开关也会报错；PyTorch 只检查反向传播中的 NaN。
      en: On a NaN or an infinity in the forward pass, Paddle's flag raises too; PyTorch checks only the backward pass, and only for NaN.
    inputs: [nan, infinite]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0])
      torch: |-
        torch.autograd.set_detect_anomaly(True)
        result = (x - 1).log()
      paddle: |-
        paddle.set_flags({'FLAGS_check_nan_inf': True})
        result = (x - 1).log()
