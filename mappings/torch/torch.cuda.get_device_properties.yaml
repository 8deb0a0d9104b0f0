api: torch.cuda.get_device_properties
description:
  zh: 返回 GPU 的名称、显存总量等属性。
  en: Returns a GPU's properties, such as its name and total memory.
signature: (device=None)
paddle:
  api: paddle.cuda.get_device_properties
  signature: (device=None)
params:
  - torch: device
    paddle: device
