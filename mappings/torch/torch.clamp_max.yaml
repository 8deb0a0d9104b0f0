api: torch.clamp_max
description:
  zh: 把大于 `max` 的元素换成 `max`。
  en: Replaces elements above `max` with `max`.
signature: (input, max, *, out=None)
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
  - torch: max
    paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces anything larger.
  - torch: out
    paddle: out
  - paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces anything smaller.
prose:
  zh: Paddle 没有 `clamp_max`，需写成 `paddle.clamp(x, max=max)`。关键字 `max=` 不能省略，否则这个值会被当作下界。
  en: Paddle has no `clamp_max`; write `paddle.clamp(x, max=max)`. Without the keyword `max=`, the value is taken for the lower bound.
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.clamp_max(x, 0)
    paddle: result = paddle.clamp(x, max=0)
  - title:
      zh: 边界是 Tensor
      en: A tensor as the bound
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([0.0, 4.0, 3.0])
    torch: result = torch.clamp_max(x, bound)
    paddle: result = x.minimum(bound)
older:
  - paddle:
      api: paddle.clip
    note:
      zh: 3.2 之前，整数 Tensor 会把浮点边界截断为整数，请先转换类型。
      en: Before 3.2, an integer tensor truncates a float bound, so cast it first.
caveats:
  - shared: elementwise_bounds
    if: torch.is_tensor(max) and max.numel() != 1
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        bound = torch.tensor([0, 4, 3])
      torch: torch.clamp_max(x, bound)
      paddle: paddle.clamp(x, max=bound)
  - shared: one_bound_infinity
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: torch.clamp_max(x, 0)
      paddle: paddle.clamp(x, max=0)
  - shared: no_bound_gradient
    if: torch.is_tensor(max) and max.requires_grad
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        torch.clamp_max(x, bound).sum().backward()
        result = bound.grad
      paddle: |-
        paddle.clamp(x, max=bound).sum().backward()
        result = bound.grad
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        torch.clamp_max(x, 1).sum().backward()
        result = x.grad
      paddle: |-
        paddle.clamp(x, max=1).sum().backward()
        result = x.grad
  - shared: numpy_float_truncated
    if: isinstance(max, np.floating) and not isinstance(max, float) and not input.is_floating_point()
    fix: {arguments: {max: float(max)}}
    example:
      setup: n = torch.tensor([[9]])
      torch: result = torch.clamp_max(n, np.float32(0.5))
      paddle: result = paddle.clamp(n, max=np.float32(0.5))
