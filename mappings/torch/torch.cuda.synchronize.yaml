api: torch.cuda.synchronize
description:
  zh: 等待 GPU 上所有流的任务完成。
  en: Waits for the work in all of a GPU's streams to finish.
signature: (device=None)
paddle:
  api: paddle.cuda.synchronize
  signature: (device=None)
params:
  - torch: device
    paddle: device
