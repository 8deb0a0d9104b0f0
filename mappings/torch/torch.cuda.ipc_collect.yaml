api: torch.cuda.ipc_collect
description:
  zh: 回收其他进程已不再使用的共享显存。
  en: Reclaims shared GPU memory that other processes have released.
signature: ()
paddle:
  api: paddle.cuda.ipc_collect
  signature: ()
