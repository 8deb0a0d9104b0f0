api: torch.cuda.get_device_name
description:
  zh: 返回 GPU 的型号名称。
  en: Returns a GPU's model name.
signature: (device=None)
paddle:
  api: paddle.cuda.get_device_name
  signature: (device=None)
params:
  - torch: device
    paddle: device
