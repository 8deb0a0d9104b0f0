api: torch.multiprocessing.cpu_count
description:
  zh: 系统中逻辑 CPU 的个数。
  en: The number of logical CPUs in the system.
signature: ()
examples:
  - torch: result = torch.multiprocessing.cpu_count()
    paddle: |-
      import multiprocessing

      result = multiprocessing.cpu_count()
