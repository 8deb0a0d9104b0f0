api: torch.cuda.memory_stats
description:
  zh: 显存分配器的各项统计。
  en: The GPU allocator's statistics.
state: missing
reason:
  zh: Paddle 没有这么细的统计。当前用量和峰值见 `paddle.cuda.memory_allocated`、`paddle.cuda.memory_reserved` 和 `paddle.cuda.max_memory_allocated`。
  en: Paddle keeps no such detailed counts. For present and peak use, see `paddle.cuda.memory_allocated`, `paddle.cuda.memory_reserved` and `paddle.cuda.max_memory_allocated`.
signature: (device=None)
