api: torch.distributed.new_subgroups_by_enumeration
description:
  zh: 按给出的序号把进程分组。
  en: Divides the processes into groups by listed ranks.
state: missing
reason:
  zh: Paddle 只有 `paddle.distributed.new_group`。所有进程按相同的顺序为每组序号调用它，各自保留自己所在的组；超时也在这时给出。
  en: Paddle has only `paddle.distributed.new_group`. Every process calls it for each list of ranks, in the same order, and keeps the group that it is in; the timeout is given there too.
signature: (ranks_per_subgroup_list, timeout=None, backend=None, pg_options=None, group_desc=None)
