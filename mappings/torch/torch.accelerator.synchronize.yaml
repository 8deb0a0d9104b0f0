api: torch.accelerator.synchronize
description:
  zh: 等待设备完成所有任务。
  en: Waits until the device has finished its work.
signature: (device=None)
paddle:
  api: paddle.device.synchronize
  signature: (device=None)
params:
  - torch: device
    paddle: device
    note:
      zh: 要等待的设备，不指定时为当前设备。
      en: The device to wait for, by default the current one.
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
