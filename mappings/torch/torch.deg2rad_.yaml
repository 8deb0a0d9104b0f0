api: torch.deg2rad_
description:
  zh: 把各元素从角度换算成弧度；结果写回原 Tensor。
  en: Converts each element from degrees to radians; the result is written in place.
signature: (input)
recipe: paddle.assign(paddle.deg2rad(input), input)
examples:
  - setup: x = torch.tensor([-90.0, 30.0, 180.0])
    torch: result = torch.deg2rad_(x)
    paddle: result = paddle.assign(paddle.deg2rad(x), x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.deg2rad_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.deg2rad(x[1:3]), x[1:3])
        x.sum().backward()
        result = w.grad
