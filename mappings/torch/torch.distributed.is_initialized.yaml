api: torch.distributed.is_initialized
description:
  zh: 全局进程组是否已经初始化。
  en: Whether the global process group has been initialised.
signature: ()
paddle:
  api: paddle.distributed.is_initialized
  signature: ()
