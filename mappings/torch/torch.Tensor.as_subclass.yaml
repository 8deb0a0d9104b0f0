api: torch.Tensor.as_subclass
description:
  zh: 把 Tensor 当作某个子类的实例，数据和计算图不变。
  en: Gives the tensor as an instance of a subclass, with the same data and graph.
state: missing
reason:
  zh: Paddle 的算子总是返回普通 Tensor，不保留子类。写一个以属性持有 Tensor 的类；`as_subclass(torch.Tensor)` 直接删除。
  en: Operators in Paddle always return plain tensors, and keep no subclass. Write a class that holds the tensor as an attribute, and delete `as_subclass(torch.Tensor)`.
