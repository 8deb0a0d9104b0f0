api: torch.types._dtype
description:
  zh: 数据类型的类型，在 Paddle 中是 `paddle.dtype`。
  en: The type of data types, which in Paddle is `paddle.dtype`.
state: removable
reason:
  zh: 它只用于类型标注。换成描述中的类型，或删去标注。
  en: It serves only in annotations. Write the type that the description gives, or delete the annotation.
