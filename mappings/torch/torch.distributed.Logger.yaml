api: torch.distributed.Logger
description:
  zh: 数据并行的运行统计。
  en: The running statistics of data parallelism.
state: removable
reason:
  zh: 它只用于调试。Paddle 的日志详细程度用环境变量 `GLOG_v` 设置。
  en: It is only for debugging. The variable `GLOG_v` sets how much Paddle logs.
