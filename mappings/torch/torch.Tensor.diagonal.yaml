api: torch.Tensor.diagonal
description:
  zh: 取出两个维度所成矩阵的对角线，放在结果的最后一维；结果是视图。
  en: Views the diagonal across two dimensions, as the result's last dimension.
signature: (offset=0, dim1=0, dim2=1)
paddle:
  api: paddle.Tensor.diagonal
  signature: (offset=0, axis1=0, axis2=1, name=None)
params:
  - torch: offset
    paddle: offset
    note:
      zh: 哪条对角线：0 为主对角线，正数在其上方，负数在其下方。
      en: 'Which diagonal: 0 is the main one, positive is above it and negative below.'
  - torch: dim1
    paddle: axis1
    keyword_alias: true
    note:
      zh: 作为矩阵的行的维度。
      en: The dimension that serves as the rows.
  - torch: dim2
    paddle: axis2
    keyword_alias: true
    note:
      zh: 作为矩阵的列的维度。
      en: The dimension that serves as the columns.
