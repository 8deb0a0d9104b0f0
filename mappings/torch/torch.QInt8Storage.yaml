api: torch.QInt8Storage
url: https://docs.pytorch.org/docs/stable/storage.html#torch.QInt8Storage
description:
  zh: 保存 qint8 量化元素的一维内存块；已弃用。
  en: A flat block of memory that holds quantised qint8 elements; deprecated.
state: missing
reason:
  zh: Paddle 没有存储对象和量化类型。把整数放在一维 int8 Tensor 中，另行保存缩放系数和零点。
  en: Paddle has neither storage objects nor quantised dtypes. Keep the integers in a 1-d int8 tensor, and the scale and zero point beside it.
