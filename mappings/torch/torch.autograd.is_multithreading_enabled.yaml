api: torch.autograd.is_multithreading_enabled
description:
  zh: 反向传播是否使用多线程。
  en: Whether the backward pass uses several threads.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
signature: ()
