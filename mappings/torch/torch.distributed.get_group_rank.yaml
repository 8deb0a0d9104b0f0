api: torch.distributed.get_group_rank
description:
  zh: 把全局的序号换成组内的序号。
  en: Turns a global rank into a rank in a group.
signature: (group, global_rank)
recipe: group.get_group_rank(global_rank)
prose:
  zh: 进程不在组内时，PyTorch 报错，Paddle 返回 -1。
  en: For a process outside the group, PyTorch raises and Paddle returns -1.
