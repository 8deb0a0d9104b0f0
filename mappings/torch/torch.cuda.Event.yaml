api: torch.cuda.Event
description:
  zh: 标记流中某个位置的事件，用于同步和计时。
  en: An event that marks a point in a stream, for synchronising and timing.
signature: (enable_timing=False, blocking=False, interprocess=False, external=False)
paddle:
  api: paddle.cuda.Event
  signature: (enable_timing=False, blocking=False, interprocess=False)
params:
  - torch: enable_timing
    paddle: enable_timing
    note:
      zh: 是否记录时间，供 `elapsed_time` 使用。
      en: Whether to record the time, for `elapsed_time`.
  - torch: blocking
    paddle: blocking
    note:
      zh: 等待该事件时是否阻塞线程。
      en: Whether waiting for the event blocks the thread.
  - torch: interprocess
    paddle: interprocess
    note:
      zh: 是否可以在进程之间共享。
      en: Whether it can be shared between processes.
  - torch: external
    action: unsupported
    note:
      zh: 捕获 CUDA Graph 时是否把它记成独立的节点。
      en: Whether CUDA graph capture records it as a node of its own.
examples:
  - torch: |-
      start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
      start.record()
      end.record()
      end.synchronize()
      result = start.elapsed_time(end)
    paddle: |-
      start, end = paddle.cuda.Event(enable_timing=True), paddle.cuda.Event(enable_timing=True)
      start.record()
      end.record()
      end.synchronize()
      result = start.elapsed_time(end)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - note:
      zh: 对事件调用 `wait` 时 Paddle 报错，它没有这个方法；请用 `stream.wait_event(event)`。
      en: Calling `wait` on the event raises an error in Paddle, which has no such method; use `stream.wait_event(event)`.
    inputs: [member-read]
    members: [wait]
