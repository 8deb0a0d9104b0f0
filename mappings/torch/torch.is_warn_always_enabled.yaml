api: torch.is_warn_always_enabled
description:
  zh: 通常只出现一次的警告是否每次都出现。
  en: Whether warnings that usually appear once appear every time.
state: removable
reason:
  zh: Paddle 没有这个状态可供保存和恢复。把它连同 `torch.set_warn_always` 一起删去。
  en: Paddle has no such state to save and restore. Delete it together with `torch.set_warn_always`.
signature: ()
recipe: 'False'
