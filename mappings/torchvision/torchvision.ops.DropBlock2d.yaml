api: torchvision.ops.DropBlock2d
description:
  zh: 训练时随机把特征图上成块的区域置零。
  en: In training, zeroes square patches of the feature maps at random.
state: missing
reason:
  zh: Paddle 没有这个算子。用 `paddle.bernoulli` 抽取块的中心，用 `max_pool2d` 扩成方块，置零后除以保留的比例。
  en: Paddle has no such operator. Draw the centres with `paddle.bernoulli`, widen them with `max_pool2d`, zero those, and divide by the share that is kept.
