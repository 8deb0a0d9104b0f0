api: torch.jit.annotations.Dict
description:
  zh: 字典类型，就是 `typing.Dict`。
  en: The type of dicts; it is `typing.Dict`.
state: removable
reason:
  zh: 它只为 TorchScript 标注类型。改用 `typing` 中对应的写法，或删去标注。
  en: It only annotates a type for TorchScript. Use the same from `typing`, or delete the annotation.
