api: torch.Tensor.erfc
description:
  zh: 逐元素求互补误差函数 `1 - erf(x)`。
  en: The complementary error function, `1 - erf(x)`, of each element.
signature: ()
recipe: 1 - paddle.erf(input)
prose:
  zh: 按定义计算在 `x` 较大时丢失精度，float32 下 `x` 为 5 时已得到 0；需要这些很小的值时，对正的 `x` 改用 `paddle.gammaincc(paddle.full_like(x, 0.5), x * x)`。
  en: The definition loses precision as `x` grows, and in float32 gives 0 at 5. Where such small values matter, use `paddle.gammaincc(paddle.full_like(x, 0.5), x * x)` for positive `x`.
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.erfc()
    paddle: result = 1 - paddle.erf(x)
  - title:
      zh: 在尾部保持精度
      en: Keeping precision in the tail
    setup: x = torch.tensor([-1.0, 4.0, 8.0])
    torch: result = x.erfc().log()
    paddle: |-
      q = paddle.gammaincc(paddle.full_like(x, 0.5), x * x)
      result = paddle.where(x < 0, 2 - q, q).log()
caveats:
  - shared: erfc_tail
    example:
      setup: x = torch.tensor([5.0])
      torch: result = x.erfc().log()
      paddle: result = (1 - paddle.erf(x)).log()
    remedy: |-
      q = paddle.gammaincc(paddle.full_like(x, 0.5), x * x)
      result = paddle.where(x < 0, 2 - q, q).log()
