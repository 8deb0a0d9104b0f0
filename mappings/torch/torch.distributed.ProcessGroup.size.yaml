api: torch.distributed.ProcessGroup.size
description:
  zh: 组内进程的数量。
  en: The number of processes in the group.
signature: ()
recipe: self.nranks
