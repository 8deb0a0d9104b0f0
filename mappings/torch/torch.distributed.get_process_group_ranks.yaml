api: torch.distributed.get_process_group_ranks
description:
  zh: 列出组内各进程的全局序号。
  en: Lists the global ranks in a group.
signature: (group)
recipe: (group or paddle.distributed.get_group(0)).ranks
prose:
  zh: 改为读取进程组的 `ranks` 属性；`group` 为 `None` 时，用 `paddle.distributed.get_group(0)` 取得默认的组。
  en: Read the group's `ranks` attribute; where `group` is `None`, get the default group with `paddle.distributed.get_group(0)`.
examples:
  - torch: |-
      group = torch.distributed.new_group([2, 3])
      result = torch.distributed.get_process_group_ranks(group)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      result = group.ranks
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
