api: torch.nn.factory_kwargs
description:
  zh: 整理 `device`、`dtype` 和 `memory_format` 关键字，供层创建参数时使用。
  en: Gathers the `device`, `dtype` and `memory_format` keywords with which a layer creates its parameters.
state: missing
reason:
  zh: Paddle 没有这个辅助函数。把 `dtype` 直接传给 `create_parameter`，再用 `layer.to(device)` 移动整个层。
  en: Paddle has no such helper. Pass `dtype` straight to `create_parameter`, and move the whole layer with `layer.to(device)`.
