api: torch.Tensor.addcmul_
description:
  zh: 逐元素计算 `self + value * tensor1 * tensor2`；结果写回原 Tensor。
  en: Computes `self + value * tensor1 * tensor2` element-wise; the result is written in place.
signature: (tensor1, tensor2, *, value=1)
recipe: self.add_(value * tensor1 * tensor2)
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0])
      a = torch.tensor([-3.5, 2.0, 5.0])
      b = torch.tensor([2.0, -3.0, 5.0])
    torch: result = x.addcmul_(a, b, value=0.1)
    paddle: result = x.add_(0.1 * a * b)
