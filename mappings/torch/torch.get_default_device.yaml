api: torch.get_default_device
description:
  zh: 返回新建 Tensor 默认所在的设备。
  en: Returns the device on which new tensors are created by default.
signature: ()
paddle:
  api: paddle.get_default_device
  signature: ()
examples:
  - torch: result = torch.get_default_device().type
    paddle: result = paddle.get_default_device().type
