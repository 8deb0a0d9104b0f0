api: torch.Tensor.clamp_min_
url: search
description:
  zh: 把小于 `min` 的元素换成 `min`；结果写回原 Tensor。
  en: Replaces elements below `min` with `min`; the result is written in place.
signature: (min)
paddle:
  api: paddle.Tensor.clamp_
  signature: (min=None, max=None, name=None)
params:
  - torch: min
    paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces anything smaller.
  - paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces anything larger.
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.clamp_min_(0)
    paddle: result = x.clamp_(min=0)
  - title:
      zh: 边界是 Tensor
      en: A tensor as the bound
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([0.0, 4.0, 3.0])
    torch: result = x.clamp_min_(bound)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old.maximum(bound), x)
  - title:
      zh: 保留无穷大
      en: Keeping infinities
    setup: x = torch.tensor([-math.inf, 2.0, math.inf])
    torch: result = x.clamp_min_(0)
    paddle: result = x.clamp_(min=0, max=math.inf)
  - title:
      zh: 整数 Tensor 只给下界
      en: An integer tensor with only a lower bound
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.clamp_min_(0)
    paddle: result = paddle.assign(x.clamp(min=0), x)
caveats:
  - note:
      zh: 边界是含多个元素的 Tensor 时，Paddle 只取它的第一个元素且不报错；改用 `maximum`。
      en: Given a bound with several elements, Paddle silently uses only the first. Use `maximum`.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: x.clamp_min_(bound)
      paddle: x.clamp_(min=bound)
  - shared: one_bound_float32_limit
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: x.clamp_min_(0)
      paddle: x.clamp_(min=0)
  - note:
      zh: 对 int32 或 int64 的 Tensor 只给下界时，Paddle 的就地版本会报错；用非就地版本算出后写回。
      en: With only a lower bound, Paddle's in-place form raises on an int32 or int64 tensor. Use the out-of-place form and write the result back.
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.clamp_min_(0)
      paddle: x.clamp_(min=0)
