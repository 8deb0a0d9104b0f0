api: torch.Tensor.clamp_
description:
  zh: 把每个元素限制在 `min` 与 `max` 之间；结果写回原 Tensor。
  en: Limits each element to the range from `min` to `max`; the result is written in place.
signature: (min=None, max=None)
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
  - title:
      zh: 保留无穷大
      en: Keeping infinities
    setup: x = torch.tensor([-math.inf, 2.0, math.inf])
    torch: result = x.clamp_(min=0)
    paddle: result = x.clamp_(min=0, max=math.inf)
  - title:
      zh: 整数 Tensor 只给下界
      en: An integer tensor with only a lower bound
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.clamp_(min=0)
    paddle: result = paddle.assign(x.clamp(min=0), x)
  - title:
      zh: 修改需要梯度的 Tensor 的一部分
      en: Changing part of a tensor that needs gradients
    setup: w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
    torch: |-
      x = w * 1
      x[1:3].clamp_(0.0, 2.5)
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      x[1:3] = x[1:3].clone().clip(0.0, 2.5)
      x.sum().backward()
      result = x, w.grad
caveats:
  - note:
      zh: 边界是含多个元素的 Tensor 时，Paddle 只取它的第一个元素且不报错；改用 `maximum` 和 `minimum`。
      en: Given a bound with several elements, Paddle silently uses only the first. Use `maximum` and `minimum`.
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
  - note:
      zh: 对 int32 或 int64 的 Tensor 只给下界时，Paddle 的就地版本会报错；用非就地版本算出后写回。
      en: With only a lower bound, Paddle's in-place form raises on an int32 or int64 tensor. Use the out-of-place form and write the result back.
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.clamp_(min=0)
      paddle: x.clamp_(min=0)
  - shared: min_above_max
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.clamp_(3, 1)
      paddle: x.clamp_(3, 1)
  - shared: in_place_on_view_gradient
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
