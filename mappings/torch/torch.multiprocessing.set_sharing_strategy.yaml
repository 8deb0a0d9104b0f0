api: torch.multiprocessing.set_sharing_strategy
description:
  zh: 选择进程之间共享 Tensor 的方式。
  en: Chooses how processes share tensors.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
signature: (new_strategy)
recipe: 'None'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
