api: torch.clamp_max_
description:
  zh: 把大于 `max` 的元素换成 `max`；结果写回原 Tensor。
  en: Replaces elements above `max` with `max`; the result is written in place.
signature: (input, max)
paddle:
  api: paddle.Tensor.clamp_
  signature: (self, min=None, max=None, name=None)
recipe: input.clamp_(max=max)
by_keyword: true
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 只有方法形式，要在它上面调用 `clamp_`。
      en: The tensor to change in place; Paddle has only the method, so call `clamp_` on it.
  - torch: max
    paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces larger elements.
  - paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces smaller elements.
examples:
  - for: [input]
    title:
      zh: 改用 Tensor 的方法
      en: Using the Tensor method
    note:
      zh: 其余差异见 `torch.Tensor.clamp_max_`。
      en: See `torch.Tensor.clamp_max_` for the other differences.
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.clamp_max_(x, max=0)
    paddle: result = x.clamp_(max=0)
caveats:
  - shared: first_bound_only
    note:
      zh: '`max` 是含多个元素的 Tensor 时，Paddle 只使用它的第一个元素，也不报错。改用 `paddle.assign(x.minimum(max), x)`。'
      en: When `max` is a tensor of several elements, Paddle silently uses only the first. Use `paddle.assign(x.minimum(max), x)`.
    if: torch.is_tensor(max) and max.numel() > 1
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: torch.clamp_max_(x, max=bound)
      paddle: x.clamp_(max=bound)
    remedy: paddle.assign(x.minimum(bound), x)
  - shared: no_bound_gradient
    note:
      zh: '`max` 需要学习时，Paddle 不向它回传梯度，也不报错。改用 `minimum`。'
      en: When `max` is learnable, Paddle silently passes it no gradient. Use `minimum`.
    if: torch.is_tensor(max)
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        y = x.clone()
        torch.clamp_max_(y, bound)
        (y * bound).sum().backward()
        result = bound.grad
      paddle: |-
        y = x.clone()
        y.clamp_(max=bound)
        (y * bound).sum().backward()
        result = bound.grad
    remedy: |-
      y = x.minimum(bound)
      (y * bound).sum().backward()
      result = bound.grad
