api: torch.Tensor.sign_
description:
  zh: 逐元素取符号，得到 -1、0 或 1；结果写回原 Tensor。
  en: 'The sign of each element: -1, 0 or 1; the result is written in place.'
signature: ()
recipe: paddle.assign(paddle.sign(self.clone()), self)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.sign_()
    paddle: result = paddle.assign(paddle.sign(x), x)
  - title:
      zh: 需要反向传播时
      en: Where gradients are needed
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite a value that the backward pass needs.
    setup: w = torch.tensor([0.5, 2.0], requires_grad=True)
    torch: |-
      x = w * 1
      x.sign_()
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      paddle.assign(paddle.sign(x.clone()), x)
      x.sum().backward()
      result = x, w.grad
caveats:
  - shared: sign_of_nan
    example:
      setup: x = torch.tensor([-2.0, math.nan, 3.0])
      torch: result = x.sign_()
      paddle: result = paddle.assign(paddle.sign(x), x)
    remedy: result = paddle.assign(paddle.sign(paddle.where(x.isnan(), paddle.zeros_like(x), x)), x)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].sign_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.sign(x[1:3].clone()), x[1:3])
        x.sum().backward()
        result = w.grad
