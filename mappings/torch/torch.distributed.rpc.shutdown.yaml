api: torch.distributed.rpc.shutdown
description:
  zh: 等所有进程都结束调用后关闭 RPC。
  en: Shuts RPC down once every worker has finished.
signature: (graceful=True, timeout=0)
paddle:
  api: paddle.distributed.rpc.shutdown
  signature: ()
params:
  - torch: graceful
    action: unsupported
    note:
      zh: 是否等待其他进程；Paddle 总是等待。
      en: Whether to wait for the others; Paddle always does.
  - torch: timeout
    action: unsupported
    note:
      zh: 最多等待的秒数，0 表示不限。
      en: The most seconds to wait; 0 means no limit.
