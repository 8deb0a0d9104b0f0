api: torch.trace
description:
  zh: 矩阵主对角线上的元素之和。
  en: The sum of the main diagonal of a matrix.
signature: (input)
paddle:
  api: paddle.trace
  signature: (x, offset=0, axis1=0, axis2=1, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求迹的二维矩阵。
      en: The 2-D matrix whose trace is taken.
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
