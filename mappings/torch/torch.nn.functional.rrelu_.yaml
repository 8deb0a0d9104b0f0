api: torch.nn.functional.rrelu_
description:
  zh: '`rrelu` 的就地版本，结果写回输入。'
  en: The in-place form of `rrelu`, which writes the result back to its input.
signature: (input, lower=0.125, upper=0.3333333333333333, training=False, generator=None)
recipe: paddle.assign(paddle.nn.functional.rrelu(input.clone(), lower, upper, training), input)
examples:
  - note:
      zh: 算完再写回输入；Paddle 的 `training` 默认为 `True`，与 PyTorch 相反，要写明。需要求导时请直接使用计算结果，不要写回。
      en: Compute, then write back. State `training`, which defaults to `True` in Paddle, unlike PyTorch. Where gradients are needed, use the result and write nothing back.
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.rrelu_(x)
    paddle: result = paddle.assign(paddle.nn.functional.rrelu(x, training=False), x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.rrelu_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.nn.functional.rrelu(x[1:3].clone(), 0.125, 0.3333333333333333, False), x[1:3])
        x.sum().backward()
        result = w.grad
