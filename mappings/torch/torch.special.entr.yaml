api: torch.special.entr
description:
  zh: 逐元素求熵的各项 `-x * log(x)`，0 得到 0，负数得到 `-inf`。
  en: 'The entropy term `-x * log(x)` of each element: 0 at 0, and `-inf` for a negative.'
signature: (input, *, out=None)
recipe: paddle.where(input < 0, paddle.full_like(input, -math.inf), -input * paddle.where(input > 0, input, paddle.ones_like(input)).log())
examples:
  - setup: x = torch.tensor([-1.0, 0.0, 0.25, 1.0])
    torch: result = torch.special.entr(x)
    paddle: |-
      terms = -x * paddle.log(paddle.where(x > 0, x, paddle.ones_like(x)))
      result = paddle.where(x < 0, paddle.full_like(x, -math.inf), terms)
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([-1.0, 0.0, 0.25, 1.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.entr(x, out=out)
    paddle: |-
      terms = -x * paddle.log(paddle.where(x > 0, x, paddle.ones_like(x)))
      result = paddle.assign(paddle.where(x < 0, paddle.full_like(x, -math.inf), terms), out)
