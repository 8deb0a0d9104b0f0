api: torch.nan
description:
  zh: 非数（NaN），是 Python 的浮点数。
  en: Not a number, as a Python float.
paddle:
  api: paddle.nan
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.masked_fill(x < 0, torch.nan)
    paddle: result = x.masked_fill(x < 0, paddle.nan)
