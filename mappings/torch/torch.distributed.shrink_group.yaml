api: torch.distributed.shrink_group
description:
  zh: 从组中去掉一些进程。
  en: Removes some processes from a group.
state: missing
reason:
  zh: Paddle 只有 `paddle.distributed.new_group`。所有进程按相同的顺序为每组序号调用它，各自保留自己所在的组；超时也在这时给出。
  en: Paddle has only `paddle.distributed.new_group`. Every process calls it for each list of ranks, in the same order, and keeps the group that it is in; the timeout is given there too.
signature: (ranks_to_exclude, group=None, shrink_flags=0, pg_options=None)
