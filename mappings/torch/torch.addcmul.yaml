api: torch.addcmul
description:
  zh: 逐元素计算 `input + value * tensor1 * tensor2`。
  en: Computes `input + value * tensor1 * tensor2` element-wise.
signature: (input, tensor1, tensor2, *, value=1, out=None)
recipe: input + value * tensor1 * tensor2
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0])
      a = torch.tensor([-3.5, 2.0, 5.0])
      b = torch.tensor([2.0, -3.0, 5.0])
    torch: result = torch.addcmul(x, a, b, value=0.1)
    paddle: result = x + 0.1 * a * b
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0])
      a = torch.tensor([-3.5, 2.0, 5.0])
      b = torch.tensor([2.0, -3.0, 5.0])
      out = torch.zeros(3)
    torch: result = torch.addcmul(x, a, b, value=0.1, out=out)
    paddle: result = paddle.assign(x + 0.1 * a * b, out)
caveats:
  - shared: integer_scale_truncated
    example:
      setup: x = torch.tensor([6, 2])
      torch: torch.addcmul(x, x, x, value=2.5)
      paddle: x + 2.5 * x * x
