api: torch.Event
description:
  zh: 标记流中某个位置的事件，用于同步和计时。
  en: An event that marks a point in a stream, for synchronising and timing.
signature: (device=None, *, enable_timing=False, blocking=False, interprocess=False)
paddle:
  api: paddle.Event
  signature: (enable_timing=False, blocking=False, interprocess=False)
params:
  - torch: device
    action: rewrite
    note:
      zh: 事件属于哪个设备；Paddle 总是用当前设备。
      en: The event's device; Paddle always uses the current one.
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
examples:
  - for: [device]
    torch: event = torch.Event('cuda:0', enable_timing=True)
    paddle: |-
      paddle.set_device('gpu:0')
      event = paddle.Event(enable_timing=True)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
probe:
  skip:
    zh: 需要 GPU。
    en: Needs a GPU.
caveats:
  - note:
      zh: 调用事件的 `wait` 方法时 Paddle 会报错，它没有这个方法。改用 `stream.wait_event(event)`。
      en: Calling `wait` on the event raises in Paddle, which has no such method. Use `stream.wait_event(event)`.
    inputs: [member-read]
    members: [wait]
