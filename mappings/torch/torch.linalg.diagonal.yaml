api: torch.linalg.diagonal
description:
  zh: 取出矩阵的对角线，默认把最后两维当作矩阵。
  en: Takes the diagonals of matrices, held by default in the last two dimensions.
signature: (A, *, offset=0, dim1=-2, dim2=-1)
paddle:
  api: paddle.diagonal
  signature: (x, offset=0, axis1=0, axis2=1, name=None)
params:
  - torch: A
    paddle: x
    note:
      zh: 矩阵或一批矩阵。
      en: A matrix or a batch of them.
  - torch: offset
    paddle: offset
    note:
      zh: 取哪条对角线，正数在主对角线上方。
      en: Which diagonal to take; positive is above the main one.
  - torch: dim1
    paddle: axis1
    keyword_alias: true
    note:
      zh: 作为矩阵的行的维度。
      en: The dimension taken as rows.
    set: '-2'
  - torch: dim2
    paddle: axis2
    keyword_alias: true
    note:
      zh: 作为矩阵的列的维度。
      en: The dimension taken as columns.
    set: '-1'
examples:
  - for: [dim1, dim2]
    setup: a = torch.randn(2, 3, 3)
    torch: result = torch.linalg.diagonal(a)
    paddle: result = paddle.diagonal(a, axis1=-2, axis2=-1)
caveats:
  - note:
      zh: 同名的 `paddle.linalg.diagonal` 也默认取最前两维，对一批矩阵会得到另一组元素。请写明 `axis1=-2, axis2=-1`。
      en: The same-named `paddle.linalg.diagonal` also defaults to the first two dimensions, and picks other elements from a batch. Pass `axis1=-2, axis2=-1`.
    namesake: paddle.linalg.diagonal
    example:
      setup: a = torch.randn(3, 3, 3)
      torch: result = torch.linalg.diagonal(a)
      paddle: result = paddle.linalg.diagonal(a)
    remedy: paddle.diagonal(a, axis1=-2, axis2=-1)
