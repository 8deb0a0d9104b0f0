api: torch.nn.BatchNorm1d.momentum
description:
  zh: 更新滑动统计量时，新批次所占的比重。
  en: The weight of a new batch in the running statistics.
recipe: 1 - self._momentum
prose:
  zh: Paddle 的私有属性 `_momentum` 是旧值所占的比重，赋值时也要写 `1 - momentum`。
  en: Paddle’s private `_momentum` is the weight of the old value, so assign `1 - momentum` to it too.
examples:
  - torch: |-
      layer = torch.nn.BatchNorm1d(3, momentum=0.25)
      result = layer.momentum
    paddle: |-
      layer = paddle.nn.BatchNorm1D(3, momentum=1 - 0.25)
      result = 1 - layer._momentum
