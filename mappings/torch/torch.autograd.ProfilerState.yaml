api: torch.autograd.ProfilerState
description:
  zh: 分析器的底层模式。
  en: The profiler's low-level mode.
state: missing
reason:
  zh: 它属于 PyTorch 的性能分析器。改用 `paddle.profiler.Profiler`，以 `paddle.profiler.ProfilerTarget` 选择设备，以 `paddle.profiler.RecordEvent` 标记代码段。
  en: It belongs to PyTorch's profiler. Use `paddle.profiler.Profiler`, with `paddle.profiler.ProfilerTarget` to choose devices and `paddle.profiler.RecordEvent` to mark a block.
