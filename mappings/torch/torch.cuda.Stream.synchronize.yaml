api: torch.cuda.Stream.synchronize
description:
  zh: 等待这条流完成所有任务。
  en: Waits until the stream has finished its work.
signature: ()
paddle:
  api: paddle.cuda.Stream.synchronize
  signature: ()
