api: torch.autograd.handle_torch_function
description:
  zh: 把调用转交给参数的 `__torch_function__`。
  en: Hands a call to an argument's `__torch_function__`.
state: missing
reason:
  zh: Paddle 不会把算子调用转交给 Tensor 的子类或模式对象。把 Tensor 放在普通的类里，显式地调用运算；只为这种分派而写的判断可以删去。
  en: Paddle does not hand operator calls to a tensor subclass or a mode. Keep the tensor in a plain class and call operations explicitly; delete tests that exist only for such dispatch.
signature: (public_api, relevant_args, *args, **kwargs)
