api: torch.jit.TracerWarning
description:
  zh: 追踪结果可能不通用时的警告。
  en: The warning that a trace may not generalise.
state: removable
reason:
  zh: Paddle 不会发出这种警告，删去过滤它的代码。
  en: Paddle never gives this warning; delete the code that filters it.
