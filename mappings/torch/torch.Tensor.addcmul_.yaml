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
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(tensor1) and tensor1.requires_grad) or (torch.is_tensor(tensor2) and tensor2.requires_grad)
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].addcmul_(k, k)
        (x.sum() + k.sum()).backward()
        result = w.grad
      paddle: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].add_(k * k)
        (x.sum() + k.sum()).backward()
        result = w.grad
