api: torch.cuda.Stream.record_event
description:
  zh: 在这条流上记录一个事件并返回它。
  en: Records an event on the stream and returns it.
signature: (event=None)
paddle:
  api: paddle.cuda.Stream.record_event
  signature: (event=None)
params:
  - torch: event
    paddle: event
    note:
      zh: 要记录的事件；不给则新建一个。
      en: The event to record; a new one if left out.
