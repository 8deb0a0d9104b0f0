api: torch.Tensor.mtia
description:
  zh: 把 Tensor 复制到 Meta MTIA 上。
  en: Copies the tensor to a Meta MTIA.
state: missing
reason:
  zh: Paddle 的 Tensor 没有这个方法。改用 `x.to(device)`，设备取自 `paddle.device.get_available_device()`。
  en: Tensors in Paddle have no such method. Use `x.to(device)`, with a device from `paddle.device.get_available_device()`.
