api: torch.profiler.profile
description:
  zh: 采集算子耗时和内存占用的上下文。
  en: A context that records operators' time and memory.
signature: (*, activities=None, schedule=None, on_trace_ready=None, record_shapes=False, profile_memory=False, with_stack=False, with_flops=False, with_modules=None, experimental_config=None, execution_trace_observer=None, acc_events=False, use_cuda=None, custom_trace_id_callback=None, post_processing_timeout_s=None)
paddle:
  api: paddle.profiler.Profiler
  signature: (*, targets=None, scheduler=None, on_trace_ready=None, record_shapes=False, profile_memory=False, timer_only=False, emit_nvtx=False, custom_device_types=[], with_flops=False)
params:
  - torch: activities
    paddle: targets
    differs: type
    note:
      zh: 采集哪些设备；`ProfilerActivity.CUDA` 对应 `ProfilerTarget.GPU`。
      en: The devices to profile; `ProfilerActivity.CUDA` becomes `ProfilerTarget.GPU`.
  - torch: schedule
    paddle: scheduler
    note:
      zh: 按步数决定何时采集的函数。
      en: A function that decides, by step, when to record.
  - torch: on_trace_ready
    paddle: on_trace_ready
    note:
      zh: 每个采集周期结束时调用的函数；Paddle 默认把结果写入 `profiler_log` 目录。
      en: Called at the end of each cycle; by default Paddle writes to a `profiler_log` folder.
  - torch: record_shapes
    paddle: record_shapes
    note:
      zh: 是否记录算子输入的形状。
      en: Whether to record operators' input shapes.
  - torch: profile_memory
    paddle: profile_memory
    note:
      zh: 是否记录内存的分配和释放。
      en: Whether to record allocations and frees.
  - torch: with_stack
    action: unsupported
    note:
      zh: 是否记录调用栈。
      en: Whether to record call stacks.
  - torch: with_flops
    paddle: with_flops
    note:
      zh: 是否估算浮点运算量。
      en: Whether to estimate floating-point operations.
  - torch: with_modules
    action: unsupported
    note:
      zh: 是否记录算子所属的层。
      en: Whether to record each operator's module.
  - torch: experimental_config
    action: drop
    note:
      zh: Kineto 的实验性选项。
      en: Experimental Kineto options.
  - torch: execution_trace_observer
    action: unsupported
    note:
      zh: 同时记录执行图的观察器。
      en: An observer that also records the execution graph.
  - torch: acc_events
    action: unsupported
    note:
      zh: 是否跨周期累积事件。
      en: Whether events accumulate across cycles.
  - torch: use_cuda
    action: drop
    note:
      zh: PyTorch 已移除该参数，由 `activities` 取代。
      en: PyTorch has dropped it in favour of `activities`.
  - torch: custom_trace_id_callback
    action: drop
    note:
      zh: 为每份记录生成标识的函数。
      en: Makes an identifier for each trace.
  - torch: post_processing_timeout_s
    action: drop
    note:
      zh: 整理结果的最长秒数。
      en: The most seconds to spend processing results.
  - paddle: timer_only
    note:
      zh: 是否只统计每步耗时和吞吐量。
      en: Whether to measure only step time and throughput.
  - paddle: emit_nvtx
    note:
      zh: 是否发出 NVTX 标记。
      en: Whether to emit NVTX ranges.
  - paddle: custom_device_types
    note:
      zh: 要采集的自定义设备类型。
      en: The custom device types to profile.
examples:
  - for: [activities]
    setup: x = torch.ones(4, 4)
    torch: |-
      with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]):
          result = torch.matmul(x, x)
    paddle: |-
      with paddle.profiler.Profiler(targets=[paddle.profiler.ProfilerTarget.CPU]):
          result = paddle.matmul(x, x)
  - title:
      zh: 导出采集到的记录
      en: Exporting the trace
    setup: x = torch.ones(4, 4)
    torch: |-
      with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as prof:
          y = torch.matmul(x, x)
      prof.export_chrome_trace('trace.json')
      with open('trace.json') as trace:
          result = 'matmul' in trace.read()
    paddle: |-
      with paddle.profiler.Profiler(targets=[paddle.profiler.ProfilerTarget.CPU], on_trace_ready=lambda _: None) as prof:
          y = paddle.matmul(x, x)
      prof.export('trace.json', format='json')
      with open('trace.json') as trace:
          result = 'matmul' in trace.read()
caveats:
  - note:
      zh: 调用 `key_averages` 时 Paddle 报错，它没有这个方法；`prof.summary()` 会打印汇总表。
      en: Calling `key_averages` raises an error in Paddle, which has no such method; `prof.summary()` prints the tables.
    inputs: [member-read]
    members: [key_averages]
ignore:
  framework/stale-name: Old code still passes `use_cuda`.
