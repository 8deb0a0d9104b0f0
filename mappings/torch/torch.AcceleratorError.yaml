api: torch.AcceleratorError
description:
  zh: 在加速器上执行出错时抛出的异常。
  en: The exception for an error on an accelerator.
state: missing
reason:
  zh: Paddle 没有专门的异常类，CUDA 等外部库的错误以 `OSError` 抛出，改为捕获它。
  en: Paddle has no class of its own for it. Errors from CUDA and other outside libraries come as `OSError`, so catch that.
