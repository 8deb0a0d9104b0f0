api: torch.pi
description:
  zh: 圆周率，是 Python 的浮点数。
  en: The constant π, as a Python float.
paddle:
  api: paddle.pi
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x * torch.pi / 180
    paddle: result = x * paddle.pi / 180
