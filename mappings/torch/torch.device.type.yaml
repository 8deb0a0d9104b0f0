api: torch.device.type
description:
  zh: 设备的类型，如 `'cpu'` 或 `'cuda'`。
  en: The kind of device, such as `'cpu'` or `'cuda'`.
paddle:
  api: paddle.device.Device.type
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.device.type == 'cpu', torch.device('cuda:1').type == 'cuda'
    paddle: result = x.device.type == 'cpu', paddle.device('cuda:1').type == 'cuda'
