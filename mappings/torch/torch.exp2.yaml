api: torch.exp2
description:
  zh: 逐元素求 2 的幂。
  en: Raises 2 to the power of each element.
signature: (input, *, out=None)
recipe: 2.0 ** input
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.exp2(x)
    paddle: result = 2.0 ** x
  - title:
      zh: 整数输入
      en: Integer input
    setup: x = torch.tensor([-1, 0, 3])
    torch: result = torch.exp2(x)
    paddle: result = 2.0 ** x.astype('float32')
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.exp2(x, out=out)
    paddle: result = paddle.assign(2.0 ** x, out)
