api: torch.accelerator.is_available
description:
  zh: 是否有可用的加速设备。
  en: Whether an accelerator can be used.
signature: ()
paddle:
  api: paddle.device.is_available
  signature: ()
examples:
  - torch: result = torch.accelerator.is_available()
    paddle: result = paddle.device.is_available()
