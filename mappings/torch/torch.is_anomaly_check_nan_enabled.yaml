api: torch.is_anomaly_check_nan_enabled
description:
  zh: 异常值检测打开时是否检查 NaN。
  en: Whether the detection of anomalies, when it is on, looks for NaN.
state: removable
reason:
  zh: Paddle 的检测一经打开就检查 NaN，没有单独的开关。保留条件为真的分支。
  en: Once on, the check in Paddle always looks for NaN; it has no separate switch. Keep the branch for true.
signature: ()
recipe: 'True'
