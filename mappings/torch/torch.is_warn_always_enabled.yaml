api: torch.is_warn_always_enabled
description:
  zh: 通常只出现一次的警告是否每次都出现。
  en: Whether warnings that usually appear once appear every time.
state: removable
reason:
  zh: Paddle 没有这个状态可供保存和恢复。
  en: Paddle has no such state to save and restore.
signature: ()
recipe: 'False'
