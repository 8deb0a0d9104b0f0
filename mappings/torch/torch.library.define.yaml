api: torch.library.define
description:
  zh: 定义一个算子的签名。
  en: Defines an operator's schema.
state: missing
reason:
  zh: Paddle 没有按设备分派的算子注册表。把实现写成普通函数；需要自己的反向时，写成 `paddle.autograd.PyLayer`。
  en: Paddle has no registry that dispatches an operator by device. Write the implementation as a plain function, or as a `paddle.autograd.PyLayer` if it needs its own backward pass.
signature: (qualname, schema, *, lib=None, tags=())
