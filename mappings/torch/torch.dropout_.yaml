api: torch.dropout_
description:
  zh: 就地随机把元素置零，并把其余元素放大 `1 / (1 - p)` 倍。
  en: Zeroes elements at random in place, and scales the rest by `1 / (1 - p)`.
signature: (input, p, train)
recipe: paddle.nn.functional.dropout(input, p, training=train, inplace=True)
examples:
  - setup: x = torch.ones(2, 3)
    torch: result = torch.dropout_(x, 0.5, True)
    paddle: result = paddle.nn.functional.dropout(x, 0.5, training=True, inplace=True)
