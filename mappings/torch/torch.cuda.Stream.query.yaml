api: torch.cuda.Stream.query
description:
  zh: 这条流的任务是否都已完成。
  en: Whether the stream has finished its work.
signature: ()
paddle:
  api: paddle.cuda.Stream.query
  signature: ()
