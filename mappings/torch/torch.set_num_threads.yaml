api: torch.set_num_threads
description:
  zh: 设置 CPU 算子内部并行所用的线程数。
  en: Sets how many threads a CPU operator may use.
signature: (nthreads)
paddle:
  api: paddle.base.core.set_num_threads
  signature: (nthreads, /)
recipe: paddle.base.core.set_num_threads(nthreads)
params:
  - torch: nthreads
    paddle: nthreads
    note:
      zh: 线程数；Paddle 只接受按位置传入。
      en: The number of threads; Paddle takes it by position only.
examples:
  - note:
      zh: 这里用的是 Paddle 的内部函数。也可以在导入 Paddle 之前设置环境变量 `OMP_NUM_THREADS`；不设置时 Paddle 只用 1 个线程。
      en: This function is internal to Paddle. The other way is to set `OMP_NUM_THREADS` before importing Paddle, which otherwise uses one thread.
    torch: torch.set_num_threads(1)
    paddle: paddle.base.core.set_num_threads(1)
    skip:
      zh: 只改变全局设置，没有可比较的结果。
      en: It only changes a global setting, and gives nothing to compare.
  - setup: x = torch.randn(8, 8)
    torch: |-
      torch.set_num_threads(1)
      result = x @ x
    paddle: |-
      paddle.base.core.set_num_threads(1)
      result = x @ x
    title:
      zh: 设置之后照常计算
      en: Computing after the setting
