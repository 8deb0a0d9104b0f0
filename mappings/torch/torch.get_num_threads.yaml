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
      zh: 没有设置这个环境变量时，Paddle 在导入时把它设为 1，PyTorch 则按核数决定。它不反映之后对线程数的修改。
      en: Where the variable is unset, Paddle sets it to 1 on import, while PyTorch goes by the number of cores. It does not reflect later changes to the thread count.
