api: torch.round_
description:
  zh: 逐元素舍入到给定的小数位，恰在中间时取偶数；结果写回原 Tensor。
  en: Rounds each element to a number of decimals, with ties going to the even neighbour; the result is written in place.
signature: (input, *, decimals=0)
recipe: input.round_() if decimals is None else input.round_(decimals=decimals)
prose:
  zh: 改为调用 Tensor 的 `round_` 方法。
  en: Call the tensor's `round_` method instead.
examples:
  - setup: x = torch.tensor([0.5, 1.5, 2.5, -1.26])
    torch: result = torch.round_(x, decimals=1)
    paddle: result = x.round_(decimals=1)
