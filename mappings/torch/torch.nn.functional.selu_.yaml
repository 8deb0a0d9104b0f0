api: torch.nn.functional.selu_
description:
  zh: '`selu` 的就地版本，结果写回输入。'
  en: The in-place form of `selu`, which writes the result back to its input.
signature: (input)
recipe: paddle.assign(paddle.nn.functional.selu(input), input)
examples:
  - note:
      zh: 算完再写回输入。需要求导时请直接使用计算结果，不必写回。
      en: Compute, then write back. Where gradients are needed, use the result; there is no need to write it back.
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.selu_(x)
    paddle: result = paddle.assign(paddle.nn.functional.selu(x), x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.selu_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.nn.functional.selu(x[1:3]), x[1:3])
        x.sum().backward()
        result = w.grad
