api: torch.profiler.tensorboard_trace_handler
description:
  zh: 把分析结果写给 TensorBoard。
  en: Writes a profile for TensorBoard.
state: missing
reason:
  zh: 它属于 PyTorch 的性能分析器。改用 `paddle.profiler.Profiler`，以 `paddle.profiler.ProfilerTarget` 选择设备，以 `paddle.profiler.RecordEvent` 标记代码段。
  en: It belongs to PyTorch's profiler. Use `paddle.profiler.Profiler`, with `paddle.profiler.ProfilerTarget` to choose devices and `paddle.profiler.RecordEvent` to mark a block.
signature: (dir_name, worker_name=None, use_gzip=False, use_python_export=False)
