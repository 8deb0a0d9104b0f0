api: torch.Stream
description:
  zh: 设备上按顺序执行的任务队列，不同的流可以并行。
  en: A queue of work that runs in order on a device; separate streams may overlap.
signature: (device=None, *, priority=0)
paddle:
  api: paddle.Stream
  signature: (device=None, priority=2, stream_base=None)
params:
  - torch: device
    paddle: device
    note:
      zh: 流属于哪个设备。
      en: The stream's device.
  - torch: priority
    paddle: priority
    same_default: true
    note:
      zh: 流的优先级。Paddle 把 `-1` 和 `1` 当作高优先级，其余的值都当作普通优先级。
      en: The stream's priority. Paddle takes `-1` and `1` as high, and any other value as normal.
  - paddle: stream_base
    note:
      zh: 要包装的底层流对象。
      en: An existing low-level stream to wrap.
probe:
  skip:
    zh: 需要 GPU。
    en: Needs a GPU.
caveats:
  - note:
      zh: Paddle 的流本身不是上下文，`with stream:` 要写成 `with paddle.device.stream_guard(stream):`。
      en: "Paddle's stream is not a context itself: write `with paddle.device.stream_guard(stream):` for `with stream:`."
    inputs: [later-use]
