api: torch.distributed.DistNetworkError
description:
  zh: 网络的异常。
  en: A network error.
state: missing
reason:
  zh: Paddle 没有专门的分布式异常类，通信失败时抛出的是 Python 内置的异常。捕获 `Exception` 并查看消息。
  en: Paddle has no exception classes for distributed work, and raises Python's built-in ones. Catch `Exception` and read the message.
