api: torch.accelerator.device_count
description:
  zh: 加速设备的数量。
  en: The number of accelerators.
signature: ()
recipe: len(paddle.device.get_available_device())
examples:
  - torch: result = torch.accelerator.device_count()
    paddle: result = len(paddle.device.get_available_device())
