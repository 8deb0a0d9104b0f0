api: torch.clamp_
description:
  zh: 把每个元素限制在 `min` 与 `max` 之间；结果写回原 Tensor。
  en: Limits each element to the range from `min` to `max`; the result is written in place.
signature: (input, min=None, max=None)
headline: [min, max]
paddle:
  api: paddle.Tensor.clamp_
  signature: (self, min=None, max=None, name=None)
recipe: input.clamp_(min, max)
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 只有方法形式，要在它上面调用 `clamp_`。
      en: The tensor to change in place; Paddle has only the method, so call `clamp_` on it.
  - torch: min
    paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces smaller elements.
  - torch: max
    paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces larger elements.
examples:
  - for: [input]
    title:
      zh: 改用 Tensor 的方法
      en: Using the Tensor method
    note:
      zh: 其余差异见 `torch.Tensor.clamp_`。
      en: See `torch.Tensor.clamp_` for the other differences.
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.clamp_(x, min=0, max=3)
    paddle: result = x.clamp_(min=0, max=3)
caveats:
  - shared: first_bound_only
    note:
      zh: 边界是含多个元素的 Tensor 时，Paddle 只使用它的第一个元素，也不报错。改用 `maximum` 和 `minimum` 计算，再用 `paddle.assign` 写回。
      en: Given a bound that is a tensor of several elements, Paddle silently uses only its first. Compute with `maximum` and `minimum`, and write the result back with `paddle.assign`.
    if: (torch.is_tensor(min) and min.numel() > 1) or (torch.is_tensor(max) and max.numel() > 1)
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: torch.clamp_(x, min=bound)
      paddle: x.clamp_(min=bound)
    remedy: paddle.assign(x.maximum(bound), x)
