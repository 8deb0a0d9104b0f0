api: torch.sigmoid_
description:
  zh: 逐元素求 `1 / (1 + exp(-x))`；结果写回原 Tensor。
  en: Computes `1 / (1 + exp(-x))` for each element; the result is written in place.
signature: (input)
recipe: input.sigmoid_()
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.sigmoid_(x)
    paddle: result = x.sigmoid_()
