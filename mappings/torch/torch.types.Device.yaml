api: torch.types.Device
description:
  zh: 设备的类型：设备对象、字符串、整数或 `None`。
  en: 'The type of a device: a device object, a string, an integer or `None`.'
state: removable
reason:
  zh: 它只用于类型标注。换成描述中的类型，或删去标注。
  en: It serves only in annotations. Write the type that the description gives, or delete the annotation.
