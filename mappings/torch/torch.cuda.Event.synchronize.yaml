api: torch.cuda.Event.synchronize
description:
  zh: 等待这个事件完成。
  en: Waits for the event.
signature: ()
paddle:
  api: paddle.cuda.Event.synchronize
  signature: ()
