api: torch.distributed.set_timeout
description:
  zh: 修改进程组的超时。
  en: Changes a group's timeout.
state: missing
reason:
  zh: Paddle 只有 `paddle.distributed.new_group`。所有进程按相同的顺序为每组序号调用它，各自保留自己所在的组；超时也在这时给出。
  en: Paddle has only `paddle.distributed.new_group`. Every process calls it for each list of ranks, in the same order, and keeps the group that it is in; the timeout is given there too.
signature: (timeout, group=None)
