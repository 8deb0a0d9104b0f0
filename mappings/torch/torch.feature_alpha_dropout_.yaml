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
