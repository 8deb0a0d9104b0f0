api: torch.autograd.set_detect_anomaly
description:
  zh: 让反向传播在算出 NaN 时报错，以便定位出问题的算子。
  en: Makes the backward pass raise when it computes a NaN, to find the operator at fault.
signature: (mode, check_nan=True)
recipe: NanCheck(mode and check_nan)
examples:
  - note:
      zh: 这个开关比 PyTorch 的严格：前向计算中出现 NaN 或无穷大时，Paddle 也会报错。
      en: 'The flag is stricter than PyTorch''s: Paddle also raises at a NaN or an infinity in the forward pass.'
    torch: |-
      torch.autograd.set_detect_anomaly(True)
      result = torch.is_anomaly_enabled()
    paddle: |-
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      result = paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
  - setup: x = torch.tensor([1.0, 4.0], requires_grad=True)
    torch: |-
      torch.autograd.set_detect_anomaly(True)
      x.sqrt().sum().backward()
      result = x.grad
    paddle: |-
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      x.sqrt().sum().backward()
      result = x.grad
    title:
      zh: 没有异常值时照常求导
      en: Gradients as usual where nothing is amiss
  - title:
      zh: 出现 NaN 时两边都抛出 `RuntimeError`
      en: Both raise `RuntimeError` at a NaN
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      torch.autograd.set_detect_anomaly(True)
      try:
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
  - title:
      zh: 只在一段代码中检查
      en: For one block only
    setup: x = torch.tensor([0.0])
    torch: |-
      with torch.autograd.set_detect_anomaly(True):
          y = x + 1
      result = y, x.log()
    paddle: |-
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      y = x + 1
      paddle.set_flags({'FLAGS_check_nan_inf': False})
      result = y, x.log()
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
