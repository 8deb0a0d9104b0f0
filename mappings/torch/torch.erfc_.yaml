api: torch.erfc_
description:
  zh: 逐元素求互补误差函数 `1 - erf(x)`；结果写回原 Tensor。
  en: The complementary error function, `1 - erf(x)`, of each element; the result is written in place.
signature: (input)
recipe: paddle.assign(1 - paddle.erf(input.clone()), input)
prose:
  zh: 按定义计算在 `x` 较大时丢失精度，float32 下 `x` 为 5 时已得到 0；需要这些很小的值时，对正的 `x` 改用 `paddle.gammaincc(paddle.full_like(x, 0.5), x * x)`。
  en: The definition loses precision as `x` grows, and in float32 gives 0 at 5. Where such small values matter, use `paddle.gammaincc(paddle.full_like(x, 0.5), x * x)` for positive `x`.
examples:
  - note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite what the backward pass needs.
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.erfc_(x)
    paddle: result = paddle.assign(1 - paddle.erf(x.clone()), x)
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
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.erfc_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(1 - paddle.erf(x[1:3].clone()), x[1:3])
        x.sum().backward()
        result = w.grad
