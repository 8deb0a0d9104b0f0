api: torch.distributed.ScatterOptions
description:
  zh: '`scatter` 的底层选项。'
  en: The low-level options of `scatter`.
state: missing
reason:
  zh: Paddle 的集合通信没有选项对象。把归约方式、根进程等直接传给 `paddle.distributed` 中相应的函数。
  en: Paddle's collectives take no options object. Pass the reduction, the root and so on straight to the function in `paddle.distributed`.
