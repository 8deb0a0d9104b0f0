api: torch.cuda.stream
description:
  zh: 返回一个上下文，在其中把任务提交到指定的流。
  en: Returns a context in which work goes to a given stream.
signature: (stream)
paddle:
  api: paddle.cuda.stream
  signature: (stream)
params:
  - torch: stream
    paddle: stream
    note:
      zh: 要切换到的流。
      en: The stream to switch to.
