api: torch.library.register_autograd
description:
  zh: 登记自定义算子的反向计算。
  en: Registers a custom operator's backward pass.
state: missing
reason:
  zh: Paddle 没有按设备分派的算子注册表。把实现写成普通函数；需要自己的反向时，写成 `paddle.autograd.PyLayer`。
  en: Paddle has no registry that dispatches an operator by device. Write the implementation as a plain function, or as a `paddle.autograd.PyLayer` if it needs its own backward pass.
signature: (op, backward, *, setup_context=None, lib=None)
