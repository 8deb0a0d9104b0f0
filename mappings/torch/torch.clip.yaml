api: torch.clip
description:
  zh: 把每个元素限制在 `min` 与 `max` 之间。
  en: Limits each element to the range from `min` to `max`.
signature: (input, min=None, max=None, *, out=None)
headline: [min, max]
paddle:
  api: paddle.clip
  signature: (x, min=None, max=None, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要限制范围的值。
      en: The values to limit.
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
  - torch: out
    paddle: out
examples:
  - title:
      zh: 边界是 Tensor
      en: Tensors as bounds
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      low = torch.tensor([0.0, 3.0, 1.0])
      high = torch.tensor([1.0, 4.0, 2.0])
    torch: result = torch.clip(x, low, high)
    paddle: result = x.maximum(low).minimum(high)
caveats:
  - shared: elementwise_bounds
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        bound = torch.tensor([0, 4, 3])
      torch: torch.clip(x, min=bound)
      paddle: paddle.clip(x, min=bound)
  - shared: one_bound_infinity
    if: min is None or max is None
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: torch.clip(x, min=0)
      paddle: paddle.clip(x, min=0)
  - shared: no_bound_gradient
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        torch.clip(x, min=bound).sum().backward()
        result = bound.grad
      paddle: |-
        paddle.clip(x, min=bound).sum().backward()
        result = bound.grad
  - shared: min_above_max
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: torch.clip(x, 3, 1)
      paddle: paddle.clip(x, 3, 1)
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        torch.clip(x, 0, 2).sum().backward()
        result = x.grad
      paddle: |-
        paddle.clip(x, 0, 2).sum().backward()
        result = x.grad
  - shared: numpy_float_truncated
    if: (isinstance(min, np.floating) and not isinstance(min, float) or isinstance(max, np.floating) and not isinstance(max, float)) and not input.is_floating_point()
    fix: {call: clamp_between}
    example:
      setup: n = torch.tensor([0, 9])
      torch: result = torch.clip(n, min=np.float32(0.5))
      paddle: result = paddle.clip(n, min=np.float32(0.5))
