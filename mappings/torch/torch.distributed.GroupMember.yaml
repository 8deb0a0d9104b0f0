api: torch.distributed.GroupMember
description:
  zh: 存放默认组和“不在组内”标记的类。
  en: The class that holds the default group and the mark for being outside a group.
state: missing
reason:
  zh: Paddle 没有这个类。默认的组是 `paddle.distributed.get_group(0)`，是否在组内用组的 `is_member()` 判断。
  en: Paddle has no such class. The default group is `paddle.distributed.get_group(0)`, and a group's `is_member()` says whether this process is in it.
signature: ()
