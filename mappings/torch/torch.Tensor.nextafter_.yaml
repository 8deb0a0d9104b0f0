api: torch.Tensor.nextafter_
description:
  zh: 逐元素求从 `self` 朝 `other` 方向紧邻的下一个浮点数；结果写回原 Tensor。
  en: The next representable floating-point value after `self` in the direction of `other`, element-wise; the result is written in place.
signature: (other)
recipe: paddle.assign(paddle.nextafter(self, other), self)
examples:
  - setup: |-
      x = torch.tensor([1.0, 2.0])
      y = torch.tensor([2.0, 0.0])
    torch: result = x.nextafter_(y)
    paddle: result = paddle.assign(paddle.nextafter(x, y), x)
  - title:
      zh: 每个元素移动了多少
      en: How far each element moves
    setup: |-
      x = torch.tensor([1.0, 2.0])
      y = torch.tensor([2.0, 0.0])
    torch: |-
      start = x.clone()
      x.nextafter_(y)
      result = (x - start) * 2 ** 23
    paddle: |-
      start = x.clone()
      paddle.assign(paddle.nextafter(x, y), x)
      result = (x - start) * 2 ** 23
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: |-
        w = torch.tensor([[0.1, 0.2], [-0.3, 0.4], [0.5, -0.6]], requires_grad=True)
        other = torch.tensor([0.5, 2.0])
      torch: |-
        x = w * 1
        x[1:3].nextafter_(other)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.nextafter(x[1:3], other), x[1:3])
        x.sum().backward()
        result = w.grad
