api: torch.library.impl
description:
  zh: 登记算子在某类设备上的实现。
  en: Registers an operator's implementation for a kind of device.
state: missing
reason:
  zh: Paddle 没有按设备分派的算子注册表。把实现写成普通函数；需要自己的反向时，写成 `paddle.autograd.PyLayer`。
  en: Paddle has no registry that dispatches an operator by device. Write the implementation as a plain function, or as a `paddle.autograd.PyLayer` if it needs its own backward pass.
signature: (qualname, types, func=None, *, lib=None)
