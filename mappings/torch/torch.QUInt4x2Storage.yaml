api: torch.QUInt4x2Storage
url: https://docs.pytorch.org/docs/stable/storage.html#torch.QUInt4x2Storage
description:
  zh: 保存 quint4x2 量化元素的一维内存块；已弃用。
  en: A flat block of memory that holds quantised quint4x2 elements; deprecated.
state: missing
reason:
  zh: Paddle 没有存储对象和量化类型。把整数放在一维 uint8 Tensor 中，另行保存缩放系数和零点。
  en: Paddle has neither storage objects nor quantised dtypes. Keep the integers in a 1-d uint8 tensor, and the scale and zero point beside it.
