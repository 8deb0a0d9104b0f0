api: torch.distributed.get_process_group_ranks
description:
  zh: 列出组内各进程的全局序号。
  en: Lists the global ranks in a group.
signature: (group)
recipe: (group or paddle.distributed.get_group(0)).ranks
