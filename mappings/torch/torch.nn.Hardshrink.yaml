api: torch.nn.Hardshrink
description:
  zh: 把接近零的元素置零，其余保持不变。
  en: Zeroes elements near zero and keeps the rest.
signature: (lambd=0.5)
paddle:
  api: paddle.nn.Hardshrink
  signature: (threshold=0.5, name=None)
params:
  - torch: lambd
    paddle: threshold
    keyword_alias: true
    note:
      zh: 绝对值不超过它的元素变为零。
      en: Elements no larger than this in magnitude become zero.
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.Hardshrink(1.0)(x)
    paddle: result = paddle.nn.Hardshrink(1.0)(x)
caveats:
  - note:
      zh: 绝对值恰好等于 `lambd` 的元素，PyTorch 置零，Paddle 保留。
      en: An element whose magnitude is exactly `lambd` is zeroed by PyTorch and kept by Paddle.
    inputs: [boundary, tied]
    when:
      device: cpu
    example:
      setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
      torch: result = torch.nn.Hardshrink(0.5)(x)
      paddle: result = paddle.nn.Hardshrink(0.5)(x)
    remedy: result = x.masked_fill(x.abs() <= 0.5, 0.0)
