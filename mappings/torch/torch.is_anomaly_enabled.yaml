api: torch.is_anomaly_enabled
description:
  zh: 异常值检测是否已打开。
  en: Whether the detection of anomalies is on.
signature: ()
recipe: paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
prose:
  zh: Paddle 中相近的开关是 `FLAGS_check_nan_inf`，它检查算子的输出中有没有 NaN 或 inf。
  en: The nearest switch in Paddle is `FLAGS_check_nan_inf`, which checks the outputs of operators for NaN and inf.
examples:
  - torch: result = torch.is_anomaly_enabled()
    paddle: result = paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
  - title:
      zh: 打开之前和之后
      en: Before and after turning it on
    torch: |-
      before = torch.is_anomaly_enabled()
      torch.set_anomaly_enabled(True)
      result = before, torch.is_anomaly_enabled()
    paddle: |-
      before = paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      result = before, paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
