api: torch.Tensor.sgn_
description:
  zh: 逐元素取符号；对复数则给出辐角相同、模为 1 的数；结果写回原 Tensor。
  en: The sign of each element; for a complex one, the unit number with the same angle; the result is written in place.
signature: ()
recipe: paddle.assign(paddle.sgn(self.clone()), self)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.sgn_()
    paddle: result = paddle.assign(paddle.sgn(x), x)
  - title:
      zh: 需要反向传播时
      en: Where gradients are needed
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite a value that the backward pass needs.
    setup: w = torch.tensor([0.5, 2.0], requires_grad=True)
    torch: |-
      x = w * 1
      x.sgn_()
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      paddle.assign(paddle.sgn(x.clone()), x)
      x.sum().backward()
      result = x, w.grad
caveats:
  - shared: sign_of_nan
    example:
      setup: x = torch.tensor([-2.0, math.nan, 3.0])
      torch: result = x.sgn_()
      paddle: result = paddle.assign(paddle.sgn(x), x)
    remedy: result = paddle.assign(paddle.sgn(paddle.where(x.isnan(), paddle.zeros_like(x), x)), x)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].sgn_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.sgn(x[1:3].clone()), x[1:3])
        x.sum().backward()
        result = w.grad
