api: torch.distributed.set_debug_level
description:
  zh: 设置日志的详细程度。
  en: Sets how much is logged.
state: removable
reason:
  zh: 它只用于调试。Paddle 的日志详细程度用环境变量 `GLOG_v` 设置。
  en: It is only for debugging. The variable `GLOG_v` sets how much Paddle logs.
