api: torch.feature_dropout_
description:
  zh: 就地随机把整个通道置零，其余乘以 `1 / (1 - p)`。
  en: Zeroes whole channels at random in place, and scales the rest by `1 / (1 - p)`.
signature: (input, p, train)
recipe: paddle.assign(paddle.nn.functional.dropout(input, p, axis=[0, 1], training=train), input)
examples:
  - setup: x = torch.ones(4, 4, 2)
    torch: result = torch.feature_dropout_(x, 0.5, True)
    paddle: result = paddle.assign(paddle.nn.functional.dropout(x, 0.5, axis=[0, 1], training=True), x)
probe:
  calls:
    - torch.feature_dropout_(sample(4, 4, 2), 0.5, True)
