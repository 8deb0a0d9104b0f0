api: torch.Tensor.trace
description:
  zh: 矩阵主对角线上的元素之和。
  en: The sum of the main diagonal of a matrix.
signature: ()
paddle:
  api: paddle.Tensor.trace
  signature: (offset=0, axis1=0, axis2=1, name=None)
params:
  - paddle: offset
    note:
      zh: 对哪条对角线求和，正数在主对角线上方。
      en: Which diagonal to sum; positive is above the main one.
  - paddle: axis1
    note:
      zh: 作为矩阵的行的维度。
      en: The dimension taken as rows.
  - paddle: axis2
    note:
      zh: 作为矩阵的列的维度。
      en: The dimension taken as columns.
