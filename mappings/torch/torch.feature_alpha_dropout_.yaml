api: torch.feature_alpha_dropout_
description:
  zh: 就地按整个通道做配合 SELU 的丢弃。
  en: Dropout of whole channels for SELU networks, in place.
signature: (input, p, train)
recipe: paddle.assign(paddle.nn.functional.feature_alpha_dropout(input.clone(), p, training=train), input)
examples:
  - setup: x = torch.ones(4, 4, 2)
    torch: result = torch.feature_alpha_dropout_(x, 0.5, True)
    paddle: result = paddle.assign(paddle.nn.functional.feature_alpha_dropout(x.clone(), 0.5, training=True), x)
probe:
  calls:
    - torch.feature_alpha_dropout_(sample(4, 4, 2), 0.5, True)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.feature_alpha_dropout_(x[1:3], 1.0, True)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.nn.functional.feature_alpha_dropout(x[1:3].clone(), 1.0, training=True), x[1:3])
        x.sum().backward()
        result = w.grad
