api: torch.floor_
description:
  zh: 逐元素向下取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element down, keeping the dtype; the result is written in place.
signature: (input)
recipe: input.floor_()
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.floor_(x)
    paddle: result = x.floor_()
