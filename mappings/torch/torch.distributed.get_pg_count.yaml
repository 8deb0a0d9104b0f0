api: torch.distributed.get_pg_count
description:
  zh: 已经创建的进程组的数量。
  en: The number of groups made so far.
state: removable
reason:
  zh: 它只用于调试。Paddle 的日志详细程度用环境变量 `GLOG_v` 设置。
  en: It is only for debugging. The variable `GLOG_v` sets how much Paddle logs.
signature: ()
