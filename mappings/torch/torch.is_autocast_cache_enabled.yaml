api: torch.is_autocast_cache_enabled
description:
  zh: 自动混合精度是否缓存转换过的权重。
  en: Whether autocast caches the weights that it casts.
state: removable
reason:
  zh: Paddle 的自动混合精度没有可供管理的权重缓存。把这次查询连同用到它的 `cache_enabled` 参数一起删去。
  en: Autocast in Paddle has no cache of weights to manage. Delete the query, and any `cache_enabled` argument that it feeds.
