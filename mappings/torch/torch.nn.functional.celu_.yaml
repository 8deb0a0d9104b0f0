api: torch.nn.functional.celu_
description:
  zh: '`celu` 的就地版本，结果写回输入。'
  en: The in-place form of `celu`, which writes the result back to its input.
signature: (input, alpha=1.0)
recipe: paddle.assign(paddle.nn.functional.celu(input.clone(), alpha), input)
examples:
  - note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite what the backward pass needs.
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.celu_(x)
    paddle: result = paddle.assign(paddle.nn.functional.celu(x.clone()), x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.celu_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.nn.functional.celu(x[1:3].clone(), 1.0), x[1:3])
        x.sum().backward()
        result = w.grad
