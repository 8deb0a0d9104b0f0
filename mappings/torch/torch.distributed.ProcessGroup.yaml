api: torch.distributed.ProcessGroup
description:
  zh: 一组互相通信的进程；通常只用于类型标注。
  en: A group of processes that communicate; mostly named in annotations.
paddle:
  api: paddle.distributed.communication.group.Group
