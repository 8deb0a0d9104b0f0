api: torch.inf
description:
  zh: 正无穷大，是 Python 的浮点数。
  en: Positive infinity, as a Python float.
paddle:
  api: paddle.inf
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.masked_fill(x < 0, -torch.inf)
    paddle: result = x.masked_fill(x < 0, -paddle.inf)
