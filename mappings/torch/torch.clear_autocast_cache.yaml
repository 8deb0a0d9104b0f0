api: torch.clear_autocast_cache
description:
  zh: 清空自动混合精度缓存的低精度权重。
  en: Drops the low-precision weights that autocast has cached.
state: removable
reason:
  zh: Paddle 的自动混合精度没有可供管理的权重缓存。
  en: Autocast in Paddle has no cache of weights to manage.
