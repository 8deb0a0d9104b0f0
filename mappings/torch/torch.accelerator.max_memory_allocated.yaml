api: torch.accelerator.max_memory_allocated
description:
  zh: Tensor 占用设备内存的峰值。
  en: The peak of the device memory that tensors took.
signature: (device_index=None)
paddle:
  api: paddle.device.max_memory_allocated
  signature: (device=None)
params:
  - torch: device_index
    paddle: device
    note:
      zh: 设备的序号，不指定时为当前设备。
      en: The index of the device, by default the current one.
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
