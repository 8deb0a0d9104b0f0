api: torch.ceil_
description:
  zh: 逐元素向上取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element up, keeping the dtype; the result is written in place.
signature: (input)
recipe: input.ceil_()
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.ceil_(x)
    paddle: result = x.ceil_()
