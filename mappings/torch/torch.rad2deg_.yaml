api: torch.rad2deg_
description:
  zh: 把各元素从弧度换算成角度；结果写回原 Tensor。
  en: Converts each element from radians to degrees; the result is written in place.
signature: (input)
recipe: paddle.assign(paddle.rad2deg(input), input)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.rad2deg_(x)
    paddle: result = paddle.assign(paddle.rad2deg(x), x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.rad2deg_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.rad2deg(x[1:3]), x[1:3])
        x.sum().backward()
        result = w.grad
