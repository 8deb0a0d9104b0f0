api: torch.distributed.monitored_barrier
description:
  zh: 等待所有进程到达，超时则报告是谁没有到。
  en: Waits for every process, and on a timeout reports which did not arrive.
signature: (group=None, timeout=None, wait_all_ranks=False)
paddle:
  api: paddle.distributed.barrier
  signature: (group=None)
params:
  - torch: group
    paddle: group
  - torch: timeout
    action: unsupported
    note:
      zh: 等待其他进程的最长时间。
      en: How long to wait for the other processes.
  - torch: wait_all_ranks
    action: drop
    note:
      zh: 是否报告所有未到达的进程，而不只是第一个。
      en: Whether to report every missing process rather than the first.
examples:
  - torch: torch.distributed.monitored_barrier()
    paddle: paddle.distributed.barrier()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
