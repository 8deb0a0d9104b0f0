api: torch.set_anomaly_enabled
description:
  zh: 打开或关闭反向传播中的异常值检测。
  en: Turns the detection of anomalies in the backward pass on or off.
signature: (enabled, check_nan=True)
recipe: "paddle.set_flags({'FLAGS_check_nan_inf': enabled and check_nan})"
examples:
  - note:
      zh: 这个开关比 PyTorch 的严格：前向计算中出现 NaN 或无穷大时，Paddle 也会报错。
      en: 'The flag is stricter than PyTorch''s: Paddle also raises at a NaN or an infinity in the forward pass.'
    torch: |-
      torch.set_anomaly_enabled(True)
      result = torch.is_anomaly_enabled()
    paddle: |-
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      result = paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
  - setup: x = torch.tensor([1.0, 4.0], requires_grad=True)
    torch: |-
      torch.set_anomaly_enabled(True)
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
    setup: x = torch.tensor([1.0, 3.0], requires_grad=True)
    torch: |-
      torch.set_anomaly_enabled(True)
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
caveats:
  - note:
      zh: 前向计算中出现 NaN 或无穷时，Paddle 也会报错；PyTorch 只检查反向传播。
      en: Paddle also raises at a NaN or an infinity in the forward pass, where PyTorch checks only the backward pass.
    if: enabled and check_nan
    inputs: [nan, infinite]
    example:
      setup: x = torch.zeros(2)
      torch: |-
        torch.set_anomaly_enabled(True)
        result = x.log()
      paddle: |-
        paddle.set_flags({'FLAGS_check_nan_inf': True})
        result = x.log()
