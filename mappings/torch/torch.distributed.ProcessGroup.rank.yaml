api: torch.distributed.ProcessGroup.rank
description:
  zh: 本进程在组内的序号。
  en: This process's rank in the group.
signature: ()
recipe: self.rank
