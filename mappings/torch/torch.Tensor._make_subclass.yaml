api: torch.Tensor._make_subclass
description:
  zh: 把数据包装成 Tensor 子类的实例。
  en: Wraps data as an instance of a tensor subclass.
state: missing
reason:
  zh: Paddle 不会把算子调用转交给 Tensor 的子类或模式对象。把 Tensor 放在普通的类里，显式地调用运算；只为这种分派而写的判断可以删去。
  en: Paddle does not hand operator calls to a tensor subclass or a mode. Keep the tensor in a plain class and call operations explicitly; delete tests that exist only for such dispatch.
