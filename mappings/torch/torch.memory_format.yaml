api: torch.memory_format
description:
  zh: '`torch.channels_last` 等内存格式所属的类。'
  en: The class of memory formats such as `torch.channels_last`.
state: removable
reason:
  zh: Paddle 没有内存格式；把类型标注连同参数一起删去。
  en: Paddle has no memory formats; delete the annotation with its parameter.
