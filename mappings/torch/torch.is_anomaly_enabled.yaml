api: torch.is_anomaly_enabled
description:
  zh: 异常值检测是否已打开。
  en: Whether the detection of anomalies is on.
signature: ()
recipe: paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
examples:
  - torch: |-
      before = torch.is_anomaly_enabled()
      torch.set_anomaly_enabled(True)
      result = before, torch.is_anomaly_enabled()
    paddle: |-
      before = paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
      paddle.set_flags({'FLAGS_check_nan_inf': True})
      result = before, paddle.get_flags('FLAGS_check_nan_inf')['FLAGS_check_nan_inf']
