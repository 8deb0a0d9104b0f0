api: torch.library.Library
description:
  zh: 定义算子并登记其实现。
  en: Defines operators and registers their implementations.
state: missing
reason:
  zh: Paddle 没有按设备分派的算子注册表。把实现写成普通函数；需要自己的反向时，写成 `paddle.autograd.PyLayer`。
  en: Paddle has no registry that dispatches an operator by device. Write the implementation as a plain function, or as a `paddle.autograd.PyLayer` if it needs its own backward pass.
signature: (ns, kind, dispatch_key='')
