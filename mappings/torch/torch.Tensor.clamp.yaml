api: torch.Tensor.clamp
description:
  zh: 把每个元素限制在 `min` 与 `max` 之间。
  en: Limits each element to the range from `min` to `max`.
signature: (min=None, max=None)
headline: [min, max]
paddle:
  api: paddle.Tensor.clamp
  signature: (min=None, max=None, name=None, *, out=None)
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
  - paddle: out
examples:
  - title:
      zh: 边界是 Tensor
      en: Tensors as bounds
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      low = torch.tensor([0.0, 3.0, 1.0])
      high = torch.tensor([1.0, 4.0, 2.0])
    torch: result = x.clamp(low, high)
    paddle: result = x.maximum(low).minimum(high)
older:
  - paddle:
      api: paddle.Tensor.clip
    note:
      zh: 3.2 之前，整数 Tensor 会把浮点边界截断为整数，请先转换类型。
      en: Before 3.2, an integer tensor truncates a float bound, so cast it first.
caveats:
  - shared: elementwise_bounds
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        bound = torch.tensor([0, 4, 3])
      torch: x.clamp(min=bound)
      paddle: x.clamp(min=bound)
  - shared: one_bound_infinity
    if: min is None or max is None
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: x.clamp(min=0)
      paddle: x.clamp(min=0)
  - shared: no_bound_gradient
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        x.clamp(min=bound).sum().backward()
        result = bound.grad
      paddle: |-
        x.clamp(min=bound).sum().backward()
        result = bound.grad
  - shared: min_above_max
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.clamp(3, 1)
      paddle: x.clamp(3, 1)
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        x.clamp(0, 2).sum().backward()
        result = x.grad
      paddle: |-
        x.clamp(0, 2).sum().backward()
        result = x.grad
  - shared: numpy_float_truncated
    if: (isinstance(min, np.floating) and not isinstance(min, float) or isinstance(max, np.floating) and not isinstance(max, float)) and not input.is_floating_point()
    fix: {call: clamp_between}
    example:
      setup: n = torch.tensor([0, 9])
      torch: result = n.clamp(min=np.float32(0.5))
      paddle: result = n.clamp(min=np.float32(0.5))
