api: torch.jit.annotations.Tuple
description:
  zh: 元组类型，就是 `typing.Tuple`。
  en: The type of tuples; it is `typing.Tuple`.
state: removable
reason:
  zh: 它只为 TorchScript 标注类型。改用 `typing` 中对应的写法，或删去标注。
  en: It only annotates a type for TorchScript. Use the same from `typing`, or delete the annotation.
