api: torch.distributed.is_xccl_available
description:
  zh: 是否带有英特尔的 XCCL。
  en: Whether Intel's XCCL is included.
state: removable
reason:
  zh: Paddle 不带这个通信库，条件恒为假。它的 `'xccl'` 指的是自定义设备的通信库，与英特尔的无关。
  en: Paddle does not include this library, so the test is always false. Its own `'xccl'` means a custom device's library, not Intel's.
signature: ()
recipe: 'False'
