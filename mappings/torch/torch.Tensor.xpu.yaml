api: torch.Tensor.xpu
description:
  zh: 把 Tensor 复制到 Intel GPU 上。
  en: Copies the tensor to an Intel GPU.
state: missing
reason:
  zh: Paddle 的 `xpu` 指昆仑芯，而不是 Intel GPU。改用 `x.to(device)`，设备取自 `paddle.device.get_available_device()`。
  en: In Paddle `xpu` means Kunlunxin chips, not Intel GPUs. Use `x.to(device)`, with a device from `paddle.device.get_available_device()`.
