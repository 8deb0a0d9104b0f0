api: torch.channels_last
description:
  zh: 把图像的通道维放在最内层的内存格式；形状不变。
  en: The memory format that stores an image’s channels innermost; the shape stays the same.
state: removable
reason:
  zh: 内存格式不改变形状和取值，Paddle 也没有这个概念：删去 `memory_format` 参数。各层的 `data_format` 是另一回事，它要求真正调换维度。
  en: 'A memory format changes neither shape nor values, and Paddle has none: delete the `memory_format` argument. A layer’s `data_format` is another matter, and needs the dimensions really moved.'
recipe: "'channels_last'"
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
