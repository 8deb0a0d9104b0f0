api: torch.types._size
description:
  zh: 形状的类型：整数的序列。
  en: 'The type of a shape: a sequence of integers.'
state: removable
reason:
  zh: 它只用于类型标注。换成描述中的类型，或删去标注。
  en: It serves only in annotations. Write the type that the description gives, or delete the annotation.
