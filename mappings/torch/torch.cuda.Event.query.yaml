api: torch.cuda.Event.query
description:
  zh: 这个事件是否已经完成。
  en: Whether the event has completed.
signature: ()
paddle:
  api: paddle.cuda.Event.query
  signature: ()
