api: torch.cuda.Event.elapsed_time
description:
  zh: 到另一个事件为止经过的毫秒数。
  en: The milliseconds from this event to another.
signature: (end_event)
paddle:
  api: paddle.cuda.Event.elapsed_time
  signature: (end_event)
params:
  - torch: end_event
    paddle: end_event
    note:
      zh: 较晚的那个事件。
      en: The later event.
