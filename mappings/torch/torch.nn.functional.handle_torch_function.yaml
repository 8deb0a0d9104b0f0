api: torch.nn.functional.handle_torch_function
description:
  zh: 把调用转交给参数的 `__torch_function__`。
  en: Hands a call to the `__torch_function__` of its arguments.
state: removable
reason:
  zh: Paddle 没有这套改写机制。连同外面的 `if has_torch_function(...)` 一起删除。
  en: Paddle has no such protocol. Delete it with the `if has_torch_function(...)` around it.
