api: torch.set_default_device
description:
  zh: 设置新建 Tensor 默认所在的设备。
  en: Sets the device on which new tensors are created by default.
signature: (device)
paddle:
  api: paddle.set_default_device
  signature: (device)
params:
  - torch: device
    paddle: device
    note:
      zh: 设备对象，或 `'cpu'` 这样的名字。
      en: A device object, or a name such as `'cpu'`.
examples:
  - torch: |-
      torch.set_default_device('cpu')
      result = torch.ones(2).device.type
    paddle: |-
      paddle.set_default_device('cpu')
      result = paddle.ones(2).device.type
