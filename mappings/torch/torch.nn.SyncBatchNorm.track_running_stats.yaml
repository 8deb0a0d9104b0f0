api: torch.nn.SyncBatchNorm.track_running_stats
description:
  zh: 是否记录滑动统计量。
  en: Whether the layer keeps running statistics.
recipe: 'True'
prose:
  zh: Paddle 总是记录，所以直接写 `True`。
  en: Paddle always does, so write `True`.
examples:
  - torch: |-
      layer = torch.nn.SyncBatchNorm(3)
      result = layer.track_running_stats
    paddle: result = True
