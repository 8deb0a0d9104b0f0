api: torch.optim.preserve_state_dtype_on_load
description:
  zh: 加载优化器状态时保留它的数据类型。
  en: Keeps the data types of an optimiser's state when it is loaded.
state: missing
reason:
  zh: Paddle 的优化器没有这个功能。用 `state_dict` 取出状态，自己处理之后再用 `set_state_dict` 放回。
  en: Paddle's optimisers lack this. Take the state out with `state_dict`, change it yourself, and put it back with `set_state_dict`.
signature: (preserve_dtype=True)
