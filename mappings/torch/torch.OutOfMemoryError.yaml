api: torch.OutOfMemoryError
description:
  zh: 设备内存不足时抛出的异常。
  en: The exception for a device that has run out of memory.
state: missing
reason:
  zh: Paddle 没有专门的异常类，分配失败时抛出 Python 的 `MemoryError`，改为捕获它。
  en: Paddle has no class of its own for it. A failed allocation raises the `MemoryError` of Python, so catch that.
