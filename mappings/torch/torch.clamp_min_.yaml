api: torch.clamp_min_
description:
  zh: 把小于 `min` 的元素换成 `min`；结果写回原 Tensor。
  en: Replaces elements below `min` with `min`; the result is written in place.
signature: (input, min)
recipe: input.clamp_(min=min)
examples:
  - title:
      zh: 改用 Tensor 的方法
      en: Using the Tensor method
    note:
      zh: 改用 Tensor 的方法，其余差异见 `torch.Tensor.clamp_min_`。
      en: Use the Tensor method. See `torch.Tensor.clamp_min_` for the other differences.
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.clamp_min_(x, min=0)
    paddle: result = x.clamp_(min=0)
caveats:
  - shared: first_bound_only
    if: torch.is_tensor(min) and min.numel() > 1
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: torch.clamp_min_(x, min=bound)
      paddle: x.clamp_(min=bound)
    remedy: paddle.assign(x.maximum(bound), x)
  - shared: no_bound_gradient
    if: torch.is_tensor(min)
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        y = x.clone()
        torch.clamp_min_(y, bound)
        (y * bound).sum().backward()
        result = bound.grad
      paddle: |-
        y = x.clone()
        y.clamp_(min=bound)
        (y * bound).sum().backward()
        result = bound.grad
    remedy: |-
      y = x.maximum(bound)
      (y * bound).sum().backward()
      result = bound.grad
