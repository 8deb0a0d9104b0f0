api: torch.accelerator.max_memory_allocated
description:
  zh: Tensor 占用设备内存的峰值。
  en: The peak of the device memory that tensors took.
signature: (device_index=None)
recipe: paddle.device.max_memory_allocated(device_index)
prose:
  zh: 改用 `paddle.device.max_memory_allocated`，参数 `device_index` 在其中叫 `device`。
  en: Use `paddle.device.max_memory_allocated`, where `device_index` is called `device`.
examples:
  - torch: result = torch.accelerator.max_memory_allocated()
    paddle: result = paddle.device.max_memory_allocated()
    skip:
      zh: 需要加速设备。
      en: Needs an accelerator.
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
