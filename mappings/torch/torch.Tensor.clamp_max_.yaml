api: torch.Tensor.clamp_max_
description:
  zh: 把大于 `max` 的元素换成 `max`；结果写回原 Tensor。
  en: Replaces elements above `max` with `max`; the result is written in place.
signature: (max)
paddle:
  api: paddle.Tensor.clamp_
  signature: (min=None, max=None, name=None)
by_keyword: true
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
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.clamp_max_(0)
    paddle: result = x.clamp_(max=0)
  - title:
      zh: 边界是 Tensor
      en: A tensor as the bound
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([0.0, 4.0, 3.0])
    torch: result = x.clamp_max_(bound)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old.minimum(bound), x)
caveats:
  - shared: first_bound_only
    if: torch.is_tensor(max) and max.numel() > 1
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: x.clamp_max_(bound)
      paddle: x.clamp_(max=bound)
    remedy: |-
      old = x.clone()
      result = paddle.assign(old.minimum(bound), x)
  - shared: one_bound_float32_limit
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: x.clamp_max_(0)
      paddle: x.clamp_(max=0)
    remedy: result = x.clamp_(max=0, min=-math.inf)
