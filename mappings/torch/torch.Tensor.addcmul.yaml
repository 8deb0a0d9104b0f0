api: torch.Tensor.addcmul
description:
  zh: 逐元素计算 `self + value * tensor1 * tensor2`。
  en: Computes `self + value * tensor1 * tensor2` element-wise.
signature: (tensor1, tensor2, *, value=1)
recipe: input + value * tensor1 * tensor2
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0])
      a = torch.tensor([-3.5, 2.0, 5.0])
      b = torch.tensor([2.0, -3.0, 5.0])
    torch: result = x.addcmul(a, b, value=0.1)
    paddle: result = x + 0.1 * a * b
caveats:
  - shared: integer_scale_truncated
    example:
      setup: x = torch.tensor([6, 2])
      torch: x.addcmul(x, x, value=2.5)
      paddle: x + 2.5 * x * x
