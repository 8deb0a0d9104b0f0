api: torch.accelerator.reset_peak_memory_stats
description:
  zh: 重新开始统计内存峰值。
  en: Starts the count of peak memory anew.
signature: (device_index=None)
recipe: paddle.device.reset_peak_memory_stats(device_index)
prose:
  zh: 改用 `paddle.device.reset_peak_memory_stats`，参数 `device_index` 在其中叫 `device`。
  en: Use `paddle.device.reset_peak_memory_stats`, where `device_index` is called `device`.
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
