api: torch.Tensor.cumprod_
description:
  zh: 就地沿一个维度求累积乘积。
  en: The running product along a dimension, in place.
signature: (dim, *, dtype=None)
paddle:
  api: paddle.Tensor.cumprod_
  signature: (dim=None, dtype=None, name=None)
params:
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
  - torch: dtype
    paddle: dtype
    note:
      zh: 累积所用的类型；就地运算时，PyTorch 要求它与原 Tensor 的类型相同。
      en: The type to accumulate in; in place, PyTorch requires the tensor’s own type.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].cumprod_(0)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].cumprod_(0)
        x.sum().backward()
        result = w.grad
