api: torch.cuda.Stream
description:
  zh: 设备上按顺序执行的任务队列，不同的流可以并行。
  en: A queue of work that runs in order on a device; separate streams may overlap.
signature: (device=None, priority=0, **kwargs)
paddle:
  api: paddle.cuda.Stream
  signature: (device=None, priority=2, stream_base=None)
params:
  - torch: device
    paddle: device
  - torch: priority
    paddle: priority
    same_default: true
    note:
      zh: 流的优先级。Paddle 把 `-1` 和 `1` 当作高优先级，其余的值都当作普通优先级。
      en: The stream's priority. Paddle takes `-1` and `1` as high, and any other value as normal.
  - torch: kwargs
    action: drop
    note:
      zh: PyTorch 内部用来包装已有的流。
      en: Used inside PyTorch to wrap an existing stream.
  - paddle: stream_base
    note:
      zh: 要包装的底层流对象。
      en: An existing low-level stream to wrap.
