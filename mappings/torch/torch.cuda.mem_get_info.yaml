api: torch.cuda.mem_get_info
description:
  zh: 返回 GPU 的空闲显存和显存总量，单位为字节。
  en: Returns a GPU's free and total memory in bytes.
signature: (device=None)
paddle:
  api: paddle.cuda.mem_get_info
  signature: (device=None)
params:
  - torch: device
    paddle: device
