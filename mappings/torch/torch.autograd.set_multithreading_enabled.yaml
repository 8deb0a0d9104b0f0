api: torch.autograd.set_multithreading_enabled
description:
  zh: 开关多线程的反向传播。
  en: Turns the multithreaded backward pass on or off.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
signature: (mode)
