api: torch.optim.optimizer.ParamsT
description:
  zh: 优化器参数的类型：Tensor 或字典的可迭代对象。
  en: "The type of an optimiser's parameters: an iterable of tensors or of dicts."
state: removable
reason:
  zh: 它只用于类型标注。换成描述中的类型，或删去标注。
  en: It serves only in annotations. Write the type that the description gives, or delete the annotation.
