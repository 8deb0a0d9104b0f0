api: torch.library.custom_op
description:
  zh: 把 Python 函数登记为算子。
  en: Registers a Python function as an operator.
state: missing
reason:
  zh: Paddle 没有按设备分派的算子注册表。把实现写成普通函数；需要自己的反向时，写成 `paddle.autograd.PyLayer`。
  en: Paddle has no registry that dispatches an operator by device. Write the implementation as a plain function, or as a `paddle.autograd.PyLayer` if it needs its own backward pass.
signature: (name, fn=None, *, mutates_args, device_types=None, schema=None, tags=None)
alternatives:
  - api: paddle.library.custom_op
    note:
      zh: 只登记函数，返回的对象不能调用，也没有 `register_autograd`。
      en: 'It only registers the function: the object that it returns cannot be called, and has no `register_autograd`.'
