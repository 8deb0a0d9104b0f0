api: torch.set_flush_denormal
description:
  zh: 设置 CPU 是否把非规格化的浮点数当作 0，以加快运算。
  en: Sets whether the CPU treats subnormal numbers as 0, for speed.
state: removable
reason:
  zh: Paddle 没有这个开关。它只影响速度和极小的数（float32 下小于约 1e-38）。
  en: Paddle has no such switch. It affects only speed and the tiniest values, below about 1e-38 in float32.
