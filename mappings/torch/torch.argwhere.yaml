api: torch.argwhere
description:
  zh: 返回所有非零元素的坐标，每行一个。
  en: Returns the coordinates of all non-zero elements, one a row.
signature: (input)
paddle:
  api: paddle.argwhere
  signature: (input)
params:
  - torch: input
    paddle: input
    note:
      zh: 要在其中查找非零元素的 Tensor。
      en: The tensor to search for non-zero elements.
older:
  - recipe: paddle.nonzero(input)
