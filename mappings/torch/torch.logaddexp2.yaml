api: torch.logaddexp2
description:
  zh: 以数值稳定的方式逐元素计算 `log2(2 ** input + 2 ** other)`。
  en: Computes `log2(2 ** input + 2 ** other)` element-wise, in a numerically stable way.
signature: (input, other, *, out=None)
recipe: paddle.logaddexp(input * math.log(2), other * math.log(2)) / math.log(2)
examples:
  - title:
      zh: 换底后用 `logaddexp`
      en: Changing the base and using `logaddexp`
    setup: |-
      x = torch.tensor([-1.0, 200.0, 3.0])
      y = torch.tensor([-1.0, 201.0, 0.5])
    torch: result = torch.logaddexp2(x, y)
    paddle: result = paddle.logaddexp(x * math.log(2), y * math.log(2)) / math.log(2)
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([-1.0, 200.0, 3.0])
      y = torch.tensor([-1.0, 201.0, 0.5])
      out = torch.zeros(3)
    torch: result = torch.logaddexp2(x, y, out=out)
    paddle: result = paddle.assign(paddle.logaddexp(x * math.log(2), y * math.log(2)) / math.log(2), out)
caveats:
  - shared: logaddexp_same_infinity
    example:
      setup: |-
        x = torch.tensor([-math.inf, -math.inf, 1.0])
        y = torch.tensor([-math.inf, 0.0, 2.0])
      torch: torch.logaddexp2(x, y)
      paddle: paddle.logaddexp(x * math.log(2), y * math.log(2)) / math.log(2)
