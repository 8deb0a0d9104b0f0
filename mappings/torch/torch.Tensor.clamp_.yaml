api: torch.Tensor.clamp_
description:
  zh: 把每个元素限制在 `min` 与 `max` 之间；结果写回原 Tensor。
  en: Limits each element to the range from `min` to `max`; the result is written in place.
signature: (min=None, max=None)
headline: [min, max]
paddle:
  api: paddle.Tensor.clamp_
  signature: (min=None, max=None, name=None)
params:
  - torch: min
    paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces anything smaller.
  - torch: max
    paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces anything larger.
examples:
  - title:
      zh: 边界是 Tensor
      en: Tensors as bounds
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      low = torch.tensor([0.0, 3.0, 1.0])
      high = torch.tensor([1.0, 4.0, 2.0])
    torch: result = x.clamp_(low, high)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old.maximum(low).minimum(high), x)
older:
  - paddle:
      api: paddle.Tensor.clip_
caveats:
  - shared: first_bound_only
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: x.clamp_(min=bound)
      paddle: x.clamp_(min=bound)
  - shared: one_bound_float32_limit
    if: min is None or max is None
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: x.clamp_(min=0)
      paddle: x.clamp_(min=0)
  - shared: in_place_lower_bound_integers
    if: max is None
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.clamp_(min=0)
      paddle: x.clamp_(min=0)
  - shared: no_bound_gradient
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        y = x.clone()
        y.clamp_(min=bound)
        (y * bound).sum().backward()
        result = bound.grad
      paddle: |-
        y = x.clone()
        y.clamp_(min=bound)
        (y * bound).sum().backward()
        result = bound.grad
    fix:
      call: clamp_in_place
  - shared: min_above_max
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.clamp_(3, 1)
      paddle: x.clamp_(3, 1)
    fix:
      call: clamp_in_place
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        y = x.clone()
        y.clamp_(0, 2)
        y.sum().backward()
        result = x.grad
      paddle: |-
        y = x.clone()
        y.clamp_(0, 2)
        y.sum().backward()
        result = x.grad
    fix:
      call: clamp_in_place
  - shared: in_place_on_view_gradient
    if: input.requires_grad or any(torch.is_tensor(bound) and bound.requires_grad for bound in (min, max))
    example:
      setup: w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].clamp_(0.0, 2.5)
        x.sum().backward()
        result = x, w.grad
      paddle: |-
        x = w * 1
        x[1:3].clamp_(0.0, 2.5)
        x.sum().backward()
        result = x, w.grad
    remedy: |-
      x = w * 1
      x[1:3] = x[1:3].clone().clip(0.0, 2.5)
      x.sum().backward()
      result = x, w.grad
