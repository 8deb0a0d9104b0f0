api: torch.exp2_
description:
  zh: 逐元素求 2 的幂；结果写回原 Tensor。
  en: Raises 2 to the power of each element; the result is written in place.
signature: (input)
recipe: paddle.assign(2.0 ** input.clone(), input)
examples:
  - note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite what the backward pass needs.
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.exp2_(x)
    paddle: result = paddle.assign(2.0 ** x.clone(), x)
  - title:
      zh: 需要反向传播时
      en: Where gradients are needed
    setup: w = torch.tensor([0.5, 2.0], requires_grad=True)
    torch: |-
      x = w * 1
      torch.exp2_(x)
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      paddle.assign(2.0 ** x.clone(), x)
      x.sum().backward()
      result = x, w.grad
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.exp2_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(2.0 ** x[1:3].clone(), x[1:3])
        x.sum().backward()
        result = w.grad
