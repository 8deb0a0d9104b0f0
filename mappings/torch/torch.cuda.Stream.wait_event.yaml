api: torch.cuda.Stream.wait_event
description:
  zh: 让这条流等待一个事件。
  en: Makes the stream wait for an event.
signature: (event)
paddle:
  api: paddle.cuda.Stream.wait_event
  signature: (event)
params:
  - torch: event
    paddle: event
    note:
      zh: 要等待的事件。
      en: The event to wait for.
