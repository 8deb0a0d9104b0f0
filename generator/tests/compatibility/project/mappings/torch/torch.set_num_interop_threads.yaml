api: torch.set_num_interop_threads
description:
  zh: 设置算子之间并行所用的线程数。
  en: Sets how many threads run separate operators in parallel.
state: removable
reason:
  zh: 它只影响速度，Paddle 没有对应的函数。
  en: It affects speed only, and Paddle has no function for it.
