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
