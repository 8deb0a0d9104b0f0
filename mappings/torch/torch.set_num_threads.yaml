api: torch.set_num_threads
description:
  zh: 设置 CPU 算子内部并行所用的线程数。
  en: Sets how many threads a CPU operator may use.
signature: (nthreads)
recipe: paddle.base.core.set_num_threads(nthreads)
examples:
  - note:
      zh: 这是 Paddle 的内部函数；也可以在导入 Paddle 之前设置环境变量 `OMP_NUM_THREADS`，它默认为 1。
      en: This function is internal to Paddle. The other way is to set `OMP_NUM_THREADS`, which defaults to 1, before importing Paddle.
    setup: x = torch.randn(8, 8)
    torch: |-
      torch.set_num_threads(1)
      result = x @ x
    paddle: |-
      paddle.base.core.set_num_threads(1)
      result = x @ x
