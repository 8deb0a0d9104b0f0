api: torch.utils.deterministic.fill_uninitialized_memory
description:
  zh: 确定性模式下是否填充未初始化的内存。
  en: Whether deterministic mode fills memory that is not initialised.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
