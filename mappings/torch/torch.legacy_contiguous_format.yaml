api: torch.legacy_contiguous_format
description:
  zh: '`torch.contiguous_format` 的旧名称。'
  en: An old name for the contiguous memory format.
state: removable
reason:
  zh: 内存格式不改变形状和取值，Paddle 也没有这个概念：删去 `memory_format` 参数。
  en: 'A memory format changes neither shape nor values, and Paddle has none: delete the `memory_format` argument.'
recipe: "'contiguous_format'"
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
