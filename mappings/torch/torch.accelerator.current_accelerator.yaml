api: torch.accelerator.current_accelerator
description:
  zh: 返回加速设备的种类，没有则为 `None`。
  en: Returns the kind of accelerator, or `None`.
signature: (check_available=False)
recipe: paddle.device(paddle.device.get_available_device()[0]) if paddle.device.get_available_device() else None
examples:
  - torch: |-
      device = torch.accelerator.current_accelerator(check_available=True)
      result = device is not None
    paddle: |-
      devices = paddle.device.get_available_device()
      device = paddle.device(devices[0]) if devices else None
      result = device is not None
