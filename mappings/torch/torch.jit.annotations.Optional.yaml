api: torch.jit.annotations.Optional
description:
  zh: 可以为 `None` 的类型，就是 `typing.Optional`。
  en: A type that may be `None`; it is `typing.Optional`.
state: removable
reason:
  zh: 它只为 TorchScript 标注类型。改用 `typing` 中对应的写法，或删去标注。
  en: It only annotates a type for TorchScript. Use the same from `typing`, or delete the annotation.
