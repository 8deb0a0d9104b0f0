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
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.feature_dropout_(x[1:3], 1.0, True)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.nn.functional.dropout(x[1:3], 1.0, axis=[0, 1], training=True), x[1:3])
        x.sum().backward()
        result = w.grad
