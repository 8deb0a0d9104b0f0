api: torch.cuda.memory_snapshot
description:
  zh: 列出分配器中的每一段显存。
  en: Lists each segment in the GPU allocator.
state: missing
reason:
  zh: Paddle 没有这么细的统计。当前用量和峰值见 `paddle.cuda.memory_allocated`、`paddle.cuda.memory_reserved` 和 `paddle.cuda.max_memory_allocated`。
  en: Paddle keeps no such detailed counts. For present and peak use, see `paddle.cuda.memory_allocated`, `paddle.cuda.memory_reserved` and `paddle.cuda.max_memory_allocated`.
signature: (mempool_id=None, include_traces=True)
