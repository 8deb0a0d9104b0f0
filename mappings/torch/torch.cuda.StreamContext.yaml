api: torch.cuda.StreamContext
description:
  zh: 在其中把任务提交到指定流的上下文。
  en: A context in which work goes to a given stream.
signature: (stream)
paddle:
  api: paddle.cuda.StreamContext
  signature: (stream=None)
params:
  - torch: stream
    paddle: stream
    note:
      zh: 要切换到的流。
      en: The stream to switch to.
