api: torch.types._device
description:
  zh: 设备对象的类型，在 Paddle 中是 `paddle.device.Device`。
  en: The type of device objects, which in Paddle is `paddle.device.Device`.
state: removable
reason:
  zh: 它只用于类型标注。换成描述中的类型，或删去标注。
  en: It serves only in annotations. Write the type that the description gives, or delete the annotation.
