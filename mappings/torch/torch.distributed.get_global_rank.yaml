api: torch.distributed.get_global_rank
description:
  zh: 把组内的序号换成全局的序号。
  en: Turns a rank in a group into a global rank.
signature: (group, group_rank)
recipe: group.get_global_rank(group_rank)
