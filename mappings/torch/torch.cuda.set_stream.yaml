api: torch.cuda.set_stream
description:
  zh: 切换当前流。
  en: Switches the current stream.
signature: (stream)
paddle:
  api: paddle.cuda.set_stream
  signature: (stream)
params:
  - torch: stream
    paddle: stream
    note:
      zh: 要切换到的流。
      en: The stream to switch to.
