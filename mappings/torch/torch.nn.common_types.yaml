api: torch.nn.common_types
description:
  zh: '`_size_2_t` 等类型：一个数，或这么多个数的元组。'
  en: 'Types such as `_size_2_t`: one number, or a tuple of that many.'
state: removable
reason:
  zh: 它只用于类型标注。换成描述中的类型，或删去标注。
  en: It serves only in annotations. Write the type that the description gives, or delete the annotation.
