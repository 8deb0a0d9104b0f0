api: torch.device
description:
  zh: 表示一个设备：类型加上可选的编号。
  en: 'Stands for a device: a type and an optional index.'
signature: (type, index=None)
paddle:
  api: paddle.device
  signature: (type=None, index=None)
params:
  - torch: type
    paddle: type
    note:
      zh: 设备类型，如 `'cpu'`、`'cuda'`，也可以连同编号写成 `'cuda:0'`。
      en: The device type, such as `'cpu'` or `'cuda'`, or with its index, `'cuda:0'`.
  - torch: index
    paddle: index
    note:
      zh: 同类设备中的编号。
      en: The index among devices of that type.
examples:
  - torch: |-
      device = torch.device('cuda', 1)
      result = device.type, device.index
    paddle: |-
      device = paddle.device('cuda', 1)
      result = device.type, device.index
  - title:
      zh: 有 GPU 就用 GPU
      en: Using a GPU if there is one
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      device = torch.device('cuda' if torch.cuda.is_available() else 'cpu')
      result = x.to(device)
    paddle: |-
      device = paddle.device('cuda' if paddle.cuda.is_available() else 'cpu')
      result = x.to(device)
older:
  - recipe: DeviceName(type) if index is None else DeviceName(type, index)
probe:
  inputs:
    type: "'cpu'"
  # A bare number names a device of whatever kind torch was built for.
  fixed: [type]
caveats:
  - note:
      zh: 用在 `isinstance` 中时 Paddle 会报错，因为 `paddle.device` 是可调用的模块而不是类。改写成 `paddle.device.Device`。
      en: Used in `isinstance`, `paddle.device` raises, as it is a callable module and no class. Write `paddle.device.Device`.
    if: not called
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = isinstance(x.device, torch.device)
      paddle: result = isinstance(x.device, paddle.device)
    remedy: result = isinstance(x.device, paddle.device.Device)
