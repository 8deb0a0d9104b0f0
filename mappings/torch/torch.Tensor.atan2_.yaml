api: torch.Tensor.atan2_
description:
  zh: 求点 `(other, self)` 的辐角，即区分象限的 `self / other` 的反正切，单位为弧度；结果写回原 Tensor。
  en: 'The angle of the point `(other, self)` in radians: the arctangent of `self / other` in the right quadrant; the result is written in place.'
signature: (other)
recipe: paddle.assign(paddle.atan2(self.clone(), other), self)
examples:
  - title:
      zh: 算出后写回
      en: Computing and writing back
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite what the backward pass needs.
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = x.atan2_(y)
    paddle: result = paddle.assign(paddle.atan2(x.clone(), y), x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
      torch: |-
        x = w * 1
        x[1:3].atan2_(k)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.atan2(x[1:3].clone(), k), x[1:3])
        x.sum().backward()
        result = w.grad
