api: torch.newaxis
description:
  zh: 即 `None`，在下标中表示增加一个维度。
  en: '`None`, which in an index adds a dimension.'
paddle:
  api: paddle.newaxis
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x[:, torch.newaxis]
    paddle: result = x[:, paddle.newaxis]
