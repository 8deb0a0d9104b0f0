api: torch.Tensor.argwhere
description:
  zh: 返回所有非零元素的坐标，每行一个。
  en: Returns the coordinates of all non-zero elements, one a row.
signature: ()
paddle:
  api: paddle.Tensor.argwhere
  signature: ()
older:
  - recipe: self.nonzero()
