api: torch.overrides
description:
  zh: '`__torch_function__` 协议的工具。'
  en: The tools of the `__torch_function__` protocol.
state: missing
reason:
  zh: Paddle 不会把算子调用转交给 Tensor 的子类或模式对象。把 Tensor 放在普通的类里，显式地调用运算；只为这种分派而写的判断可以删去。
  en: Paddle does not hand operator calls to a tensor subclass or a mode. Keep the tensor in a plain class and call operations explicitly; delete tests that exist only for such dispatch.
