api: torch.distributed.GroupMember.WORLD
description:
  zh: 包含所有进程的默认组。
  en: The default group, of every process.
paddle:
  api: paddle.distributed.get_group
  signature: (id=0)
recipe: paddle.distributed.get_group(0)
ignore:
  framework/no-such-api: It is a property of the metaclass, which the snapshot does not read.
