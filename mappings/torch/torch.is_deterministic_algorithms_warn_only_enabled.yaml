api: torch.is_deterministic_algorithms_warn_only_enabled
description:
  zh: 遇到不可复现的算子时是否只警告而不报错。
  en: Whether an operator that is not reproducible only warns and does not raise.
state: removable
reason:
  zh: Paddle 不检查算子是否可复现，没有这个状态可供保存和恢复。把它连同用到它的 `warn_only` 参数一起删去。
  en: Paddle does not check that operators are reproducible, so there is no such state to save and restore. Delete it, and any `warn_only` argument that it feeds.
signature: ()
recipe: 'False'
