api: torch._C._get_tracing_state
description:
  zh: 返回正在进行的追踪，没有则为 `None`。
  en: Returns the trace in progress, or `None`.
state: removable
reason:
  zh: Paddle 没有 TorchScript，条件恒为假，只需保留普通执行时的分支。
  en: Paddle has no TorchScript, so the test is always false. Keep only the branch for ordinary execution.
signature: ()
recipe: None
examples:
  - torch: result = torch._C._get_tracing_state() is None
    paddle: result = None is None
