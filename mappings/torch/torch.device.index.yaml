api: torch.device.index
description:
  zh: 设备在同类设备中的编号。
  en: The device’s number among those of its kind.
paddle:
  api: paddle.device.Device.index
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.device.index is None, torch.device('cuda:1').index
    paddle: result = x.device.index is None, paddle.device('cuda:1').index
caveats:
  - note:
      zh: 对没有写编号的 `'cuda'` 设备，PyTorch 得到 `None`，Paddle 得到 0。
      en: For a `'cuda'` device made with no number, PyTorch gives `None` and Paddle 0.
    if: self.type == 'cuda' and self.index is None
    example:
      torch: result = torch.device('cuda').index is None
      paddle: result = paddle.device('cuda').index is None
