api: torch.accelerator.synchronize
description:
  zh: 等待设备完成所有任务。
  en: Waits until the device has finished its work.
signature: (device=None)
recipe: paddle.device.synchronize(device)
examples:
  - torch: torch.accelerator.synchronize()
    paddle: paddle.device.synchronize()
    skip:
      zh: 需要加速设备。
      en: Needs an accelerator.
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
