api: torch.cuda.get_per_process_memory_fraction
description:
  zh: 返回本进程可用的显存比例。
  en: Returns the share of a GPU's memory that the process may use.
state: missing
reason:
  zh: Paddle 只能以 MB 为单位限制显存，用的是启动前设置的环境变量 `FLAGS_gpu_memory_limit_mb`。
  en: Paddle limits GPU memory only in megabytes, by the variable `FLAGS_gpu_memory_limit_mb`, set before the start.
signature: (device=None)
