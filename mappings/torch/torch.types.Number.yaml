api: torch.types.Number
description:
  zh: 类型 `int | float | bool`。
  en: The type `int | float | bool`.
state: removable
reason:
  zh: 它只用于类型标注。换成描述中的类型，或删去标注。
  en: It serves only in annotations. Write the type that the description gives, or delete the annotation.
