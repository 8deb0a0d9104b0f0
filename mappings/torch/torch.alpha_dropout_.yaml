api: torch.alpha_dropout_
description:
  zh: 就地做配合 SELU 的丢弃，保持均值和方差。
  en: Dropout for SELU networks, in place; it keeps the mean and variance.
signature: (input, p, train)
recipe: paddle.assign(paddle.nn.functional.alpha_dropout(input.clone(), p, training=train), input)
examples:
  - note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite what the backward pass needs.
    setup: x = torch.ones(4, 4, 2)
    torch: result = torch.alpha_dropout_(x, 0.5, True)
    paddle: result = paddle.assign(paddle.nn.functional.alpha_dropout(x.clone(), 0.5, training=True), x)
probe:
  calls:
    - torch.alpha_dropout_(sample(4, 4, 2), 0.5, True)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.alpha_dropout_(x[1:3], 1.0, True)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.nn.functional.alpha_dropout(x[1:3].clone(), 1.0, training=True), x[1:3])
        x.sum().backward()
        result = w.grad
