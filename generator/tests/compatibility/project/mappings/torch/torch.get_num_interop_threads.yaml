api: torch.get_num_interop_threads
description:
  zh: 算子之间并行所用的线程数。
  en: How many threads run separate operators in parallel.
state: missing
reason:
  zh: Paddle 没有查询这一数目的函数。`OMP_NUM_THREADS` 管的是算子内部的线程，不是同一回事。
  en: Paddle has no function that reports this. `OMP_NUM_THREADS` governs the threads inside an operator, which is another thing.
