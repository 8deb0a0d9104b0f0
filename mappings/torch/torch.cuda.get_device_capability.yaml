api: torch.cuda.get_device_capability
description:
  zh: 返回 GPU 计算能力的主、次版本号。
  en: Returns the major and minor compute capability of a GPU.
signature: (device=None)
paddle:
  api: paddle.cuda.get_device_capability
  signature: (device=None)
params:
  - torch: device
    paddle: device
