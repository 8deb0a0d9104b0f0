api: torch.Tensor.movedim
description:
  zh: 把一个或几个维度移到新的位置，其余维度保持原来的顺序。
  en: Moves dimensions to new positions, keeping the others in order.
signature: (source, destination)
paddle:
  api: paddle.Tensor.moveaxis
  signature: (source, destination, name=None)
params:
  - torch: source
    paddle: source
    note:
      zh: 要移动的维度，可以是一个或多个。
      en: The dimension or dimensions to move.
  - torch: destination
    paddle: destination
    note:
      zh: 它们在结果中的位置。
      en: Where they go in the result.
examples:
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.movedim(0, -1)
    paddle: result = x.moveaxis(0, -1)
