api: torch.get_num_threads
description:
  zh: CPU 算子内部并行所用的线程数。
  en: How many threads a CPU operator may use.
signature: ()
examples:
  - torch: result = torch.get_num_threads()
    paddle: |-
      import os

      result = int(os.environ['OMP_NUM_THREADS'])
caveats:
  - note:
      zh: 没有设置 `OMP_NUM_THREADS` 时，Paddle 在导入时把它设为 1，PyTorch 则按核数决定。这个变量不反映之后对线程数的修改，修改过的值请自己保存。
      en: Where `OMP_NUM_THREADS` is not set, Paddle sets it to 1 on import, while PyTorch goes by the number of cores. The variable does not reflect later changes to the thread count, so keep those yourself.
