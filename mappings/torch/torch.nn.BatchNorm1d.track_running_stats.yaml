api: torch.nn.BatchNorm1d.track_running_stats
description:
  zh: 是否记录滑动统计量，供推理时使用。
  en: Whether the layer keeps running statistics for inference.
recipe: self._use_global_stats is not False
prose:
  zh: Paddle 总是记录滑动统计量；以 `use_global_stats=False` 建层时不使用它们，相当于 `track_running_stats=False`。这个设置存在私有属性 `_use_global_stats` 中。
  en: Paddle always keeps them. A layer built with `use_global_stats=False` does not use them, which stands for `track_running_stats=False`. The setting is kept in the private `_use_global_stats`.
examples:
  - torch: |-
      layer = torch.nn.BatchNorm1d(3, track_running_stats=False)
      result = layer.track_running_stats
    paddle: |-
      layer = paddle.nn.BatchNorm1D(3, use_global_stats=False)
      result = layer._use_global_stats is not False
  - torch: |-
      layer = torch.nn.BatchNorm1d(3)
      result = layer.track_running_stats
    paddle: |-
      layer = paddle.nn.BatchNorm1D(3)
      result = layer._use_global_stats is not False
