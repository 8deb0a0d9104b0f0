api: torch.accelerator.set_device_index
description:
  zh: 选定当前的加速设备。
  en: Chooses the current accelerator.
signature: (device)
recipe: paddle.set_device(paddle.device.get_available_device()[device])
examples:
  - torch: torch.accelerator.set_device_index(0)
    paddle: paddle.set_device(paddle.device.get_available_device()[0])
    skip:
      zh: 需要加速设备。
      en: Needs an accelerator.
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
