api: torch.cuda.Stream.wait_stream
description:
  zh: 让这条流等待另一条流已有的任务。
  en: Makes the stream wait for the work queued on another.
signature: (stream)
paddle:
  api: paddle.cuda.Stream.wait_stream
  signature: (stream)
params:
  - torch: stream
    paddle: stream
    note:
      zh: 要等待的流。
      en: The stream to wait for.
