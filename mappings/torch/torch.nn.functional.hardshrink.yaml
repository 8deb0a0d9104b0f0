api: torch.nn.functional.hardshrink
description:
  zh: 把接近零的元素置零，其余保持不变。
  en: Zeroes elements near zero and keeps the rest.
signature: (input, lambd=0.5, *, out=None)
paddle:
  api: paddle.nn.functional.hardshrink
  signature: (x, threshold=0.5, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: lambd
    paddle: threshold
    keyword_alias: true
    note:
      zh: 绝对值不超过它的元素变为零。
      en: Elements no larger than this in magnitude become zero.
  - torch: out
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.hardshrink(x, 1.0)
    paddle: result = paddle.nn.functional.hardshrink(x, 1.0)
  - for: [out]
    setup: |-
      x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
      out = torch.zeros(4)
    torch: torch.nn.functional.hardshrink(x, 1.0, out=out)
    paddle: paddle.assign(paddle.nn.functional.hardshrink(x, 1.0), out)
caveats:
  - note:
      zh: 绝对值恰好等于 `lambd` 的元素，PyTorch 置零，Paddle 保留。
      en: An element whose magnitude is exactly `lambd` is zeroed by PyTorch and kept by Paddle.
    if: (input.abs() == lambd).any()
    when:
      device: cpu
    example:
      setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
      torch: result = torch.nn.functional.hardshrink(x, 0.5)
      paddle: result = paddle.nn.functional.hardshrink(x, 0.5)
    fix: {result: 'result.masked_fill(result.abs() == lambd, 0.0)'}
