api: torch.erfc_
description:
  zh: 逐元素求互补误差函数 `1 - erf(x)`；结果写回原 Tensor。
  en: The complementary error function, `1 - erf(x)`, of each element; the result is written in place.
signature: (input)
recipe: paddle.assign(1 - paddle.erf(input.clone()), input)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.erfc_(x)
    paddle: result = paddle.assign(1 - paddle.erf(x), x)
  - title:
      zh: 在尾部保持精度
      en: Keeping precision in the tail
    setup: x = torch.tensor([-1.0, 4.0, 8.0])
    torch: result = torch.erfc_(x).log()
    paddle: |-
      q = paddle.gammaincc(paddle.full_like(x, 0.5), x * x)
      result = paddle.assign(paddle.where(x < 0, 2 - q, q), x).log()
  - title:
      zh: 需要反向传播时
      en: Where gradients are needed
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite a value that the backward pass needs.
    setup: w = torch.tensor([0.5, 2.0], requires_grad=True)
    torch: |-
      x = w * 1
      torch.erfc_(x)
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      paddle.assign(1 - paddle.erf(x.clone()), x)
      x.sum().backward()
      result = x, w.grad
caveats:
  - shared: erfc_tail
    example:
      setup: x = torch.tensor([5.0])
      torch: result = torch.erfc_(x).log()
      paddle: result = paddle.assign((1 - paddle.erf(x)), x).log()
    remedy: |-
      q = paddle.gammaincc(paddle.full_like(x, 0.5), x * x)
      result = paddle.assign(paddle.where(x < 0, 2 - q, q), x).log()
