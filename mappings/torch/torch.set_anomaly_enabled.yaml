api: torch.set_anomaly_enabled
description:
  zh: 打开或关闭反向传播中的异常值检测。
  en: Turns the detection of anomalies in the backward pass on or off.
signature: (enabled, check_nan=True)
recipe: "paddle.set_flags({'FLAGS_check_nan_inf': enabled and check_nan})"
examples:
  - setup: x = torch.tensor([1.0, 3.0], requires_grad=True)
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
