api: torch.feature_dropout
description:
  zh: 训练时随机把整个通道置零，并把其余通道放大 `1 / (1 - p)` 倍。
  en: In training, zeroes whole channels at random and scales the rest by `1 / (1 - p)`.
signature: (input, p, train)
recipe: paddle.nn.functional.dropout(input, p, axis=[0, 1], training=train)
examples:
  - setup: x = torch.ones(2, 3, 2)
    torch: result = torch.feature_dropout(x, 0.5, True)
    paddle: result = paddle.nn.functional.dropout(x, 0.5, axis=[0, 1], training=True)
