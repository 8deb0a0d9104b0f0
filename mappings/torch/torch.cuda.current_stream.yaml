api: torch.cuda.current_stream
description:
  zh: 返回设备的当前流。
  en: Returns a device's current stream.
signature: (device=None)
paddle:
  api: paddle.cuda.current_stream
  signature: (device=None)
params:
  - torch: device
    paddle: device
