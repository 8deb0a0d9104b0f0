api: torch.set_autocast_cache_enabled
description:
  zh: 设置自动混合精度是否缓存转换过的权重。
  en: Sets whether autocast caches the weights that it casts.
state: removable
reason:
  zh: Paddle 的自动混合精度没有可供管理的权重缓存。
  en: Autocast in Paddle has no cache of weights to manage.
