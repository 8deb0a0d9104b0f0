api: torch.cuda.Event.record
description:
  zh: 在一条流上记录这个事件。
  en: Records the event on a stream.
signature: (stream=None)
paddle:
  api: paddle.cuda.Event.record
  signature: (stream=None)
params:
  - torch: stream
    paddle: stream
    note:
      zh: 记录在哪条流上；默认是当前的流。
      en: The stream to record on; the current one by default.
