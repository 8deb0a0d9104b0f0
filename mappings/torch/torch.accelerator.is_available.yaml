api: torch.accelerator.is_available
description:
  zh: 是否有可用的加速设备。
  en: Whether an accelerator can be used.
signature: ()
recipe: bool(paddle.device.get_available_device())
examples:
  - torch: result = torch.accelerator.is_available()
    paddle: result = bool(paddle.device.get_available_device())
