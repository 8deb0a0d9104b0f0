api: torch.distributed.get_node_local_rank
description:
  zh: 本进程在本机上的序号。
  en: This process's rank on its own machine.
signature: (fallback_rank=None)
recipe: paddle.distributed.ParallelEnv().local_rank
