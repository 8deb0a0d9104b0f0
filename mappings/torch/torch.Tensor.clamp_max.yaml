api: torch.Tensor.clamp_max
description:
  zh: 把大于 `max` 的元素换成 `max`。
  en: Replaces elements above `max` with `max`.
signature: (max)
paddle:
  api: paddle.Tensor.clamp
  signature: (min=None, max=None, name=None, *, out=None)
params:
  - torch: max
    paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces anything larger.
  - paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces anything smaller.
  - paddle: out
prose:
  zh: Paddle 没有 `clamp_max`，需写成 `x.clamp(max=max)`。关键字 `max=` 不能省略，否则这个值会被当作下界。
  en: Paddle has no `clamp_max`; write `x.clamp(max=max)`. Without the keyword `max=`, the value is taken for the lower bound.
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.clamp_max(0)
    paddle: result = x.clamp(max=0)
  - title:
      zh: 边界是 Tensor
      en: A tensor as the bound
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([0.0, 4.0, 3.0])
    torch: result = x.clamp_max(bound)
    paddle: result = x.minimum(bound)
older:
  - paddle:
      api: paddle.Tensor.clip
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
      torch: x.clamp_max(bound)
      paddle: x.clamp(max=bound)
  - shared: one_bound_infinity
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: x.clamp_max(0)
      paddle: x.clamp(max=0)
  - shared: no_bound_gradient
    if: torch.is_tensor(max) and max.requires_grad
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        x.clamp_max(bound).sum().backward()
        result = bound.grad
      paddle: |-
        x.clamp(max=bound).sum().backward()
        result = bound.grad
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        x.clamp_max(1).sum().backward()
        result = x.grad
      paddle: |-
        x.clamp(max=1).sum().backward()
        result = x.grad
  - shared: numpy_float_truncated
    if: isinstance(max, np.floating) and not isinstance(max, float) and not input.is_floating_point()
    fix: {arguments: {max: float(max)}}
    example:
      setup: n = torch.tensor([[9]])
      torch: result = n.clamp_max(np.float32(0.5))
      paddle: result = n.clamp(max=np.float32(0.5))
