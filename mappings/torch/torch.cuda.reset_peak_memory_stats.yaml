api: torch.cuda.reset_peak_memory_stats
description:
  zh: 重新开始统计显存的各项峰值。
  en: Restarts tracking of all peak memory figures.
signature: (device=None)
paddle:
  api: paddle.cuda.reset_peak_memory_stats
  signature: (device=None)
params:
  - torch: device
    paddle: device
examples:
  - title:
      zh: 重置指定 GPU 的两项峰值
      en: Resetting both peaks of a given GPU
    torch: torch.cuda.reset_peak_memory_stats(1)
    paddle: |-
      paddle.cuda.reset_max_memory_allocated(1)
      paddle.cuda.reset_max_memory_reserved(1)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - note:
      zh: Paddle 忽略 `device`，只重置当前设备的 `max_memory_allocated`，不重置 `max_memory_reserved`。
      en: Paddle ignores `device`, and resets only `max_memory_allocated` on the current device, not `max_memory_reserved`.
    inputs: [later-use]
