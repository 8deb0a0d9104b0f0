api: torch.accelerator.reset_peak_memory_stats
description:
  zh: 重新开始统计内存峰值。
  en: Starts the count of peak memory anew.
signature: (device_index=None)
paddle:
  api: paddle.device.reset_peak_memory_stats
  signature: (device=None)
params:
  - torch: device_index
    paddle: device
    note:
      zh: 设备的序号，不指定时为当前设备。
      en: The index of the device, by default the current one.
examples:
  - torch: torch.accelerator.reset_peak_memory_stats()
    paddle: paddle.device.reset_peak_memory_stats()
    skip:
      zh: 需要加速设备。
      en: Needs an accelerator.
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
