api: torch.cuda.memory_stats_as_nested_dict
description:
  zh: 以嵌套字典给出显存分配器的统计。
  en: The GPU allocator's statistics, as nested dicts.
state: missing
reason:
  zh: Paddle 没有这么细的统计。当前用量和峰值见 `paddle.cuda.memory_allocated`、`paddle.cuda.memory_reserved` 和 `paddle.cuda.max_memory_allocated`。
  en: Paddle keeps no such detailed counts. For present and peak use, see `paddle.cuda.memory_allocated`, `paddle.cuda.memory_reserved` and `paddle.cuda.max_memory_allocated`.
signature: (device=None)
