api: torch.distributed.group
description:
  zh: 存放默认组 `WORLD` 的类。
  en: The class that holds the default group, `WORLD`.
state: missing
reason:
  zh: Paddle 没有这个类。默认的组是 `paddle.distributed.get_group(0)`，是否在组内用组的 `is_member()` 判断。
  en: Paddle has no such class. The default group is `paddle.distributed.get_group(0)`, and a group's `is_member()` says whether this process is in it.
signature: ()
