api: torch.distributed.barrier
description:
  zh: 等待组内所有进程都到达这里。
  en: Waits until every process in the group gets here.
signature: (group=None, async_op=False, device_ids=None, timeout=None)
paddle:
  api: paddle.distributed.barrier
  signature: (group=None)
params:
  - torch: group
    paddle: group
  - torch: async_op
    action: unsupported
  - torch: device_ids
    action: drop
    note:
      zh: 用哪块 GPU 做同步；Paddle 用当前设备。
      en: The GPU to synchronise on; Paddle uses the current device.
  - torch: timeout
    action: drop
    note:
      zh: 等待其他进程的最长时间。
      en: How long to wait for the other processes.
