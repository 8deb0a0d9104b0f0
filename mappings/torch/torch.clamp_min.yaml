api: torch.clamp_min
description:
  zh: 把小于 `min` 的元素换成 `min`。
  en: Replaces elements below `min` with `min`.
signature: (input, min, *, out=None)
paddle:
  api: paddle.clamp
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
  - torch: out
    paddle: out
  - paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces anything larger.
prose:
  zh: Paddle 没有 `clamp_min`，需写成 `paddle.clamp(x, min=min)`。
  en: Paddle has no `clamp_min`; write `paddle.clamp(x, min=min)`.
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.clamp_min(x, 0)
    paddle: result = paddle.clamp(x, min=0)
  - title:
      zh: 边界是 Tensor
      en: A tensor as the bound
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([0.0, 4.0, 3.0])
    torch: result = torch.clamp_min(x, bound)
    paddle: result = x.maximum(bound)
older:
  - paddle:
      api: paddle.clip
    note:
      zh: 3.2 之前，整数 Tensor 会把浮点边界截断为整数，请先转换类型。
      en: Before 3.2, an integer tensor truncates a float bound, so cast it first.
caveats:
  - shared: elementwise_bounds
    if: torch.is_tensor(min) and min.numel() != 1
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        bound = torch.tensor([0, 4, 3])
      torch: torch.clamp_min(x, bound)
      paddle: paddle.clamp(x, min=bound)
  - shared: one_bound_infinity
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: torch.clamp_min(x, 0)
      paddle: paddle.clamp(x, min=0)
  - shared: no_bound_gradient
    if: torch.is_tensor(min) and min.requires_grad
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        torch.clamp_min(x, bound).sum().backward()
        result = bound.grad
      paddle: |-
        paddle.clamp(x, min=bound).sum().backward()
        result = bound.grad
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        torch.clamp_min(x, 1).sum().backward()
        result = x.grad
      paddle: |-
        paddle.clamp(x, min=1).sum().backward()
        result = x.grad
  - shared: numpy_float_truncated
    if: isinstance(min, np.floating) and not isinstance(min, float) and not input.is_floating_point()
    fix: {arguments: {min: float(min)}}
    example:
      setup: n = torch.tensor([0, 9])
      torch: result = torch.clamp_min(n, np.float32(0.5))
      paddle: result = paddle.clamp(n, min=np.float32(0.5))
