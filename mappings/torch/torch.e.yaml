api: torch.e
description:
  zh: 自然对数的底，是 Python 的浮点数。
  en: The base of natural logarithms, as a Python float.
paddle:
  api: paddle.e
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x * torch.e
    paddle: result = x * paddle.e
