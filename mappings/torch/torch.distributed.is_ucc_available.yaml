api: torch.distributed.is_ucc_available
description:
  zh: 是否带有 UCC。
  en: Whether UCC is included.
state: removable
reason:
  zh: Paddle 不带这个通信库，条件恒为假。
  en: Paddle does not include this library, so the test is always false.
signature: ()
recipe: 'False'
