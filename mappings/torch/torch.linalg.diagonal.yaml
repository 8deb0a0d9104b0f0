api: torch.linalg.diagonal
description:
  zh: 取出矩阵的对角线；PyTorch 默认把最后两维当作矩阵，Paddle 默认用最前两维。
  en: Takes a matrix's diagonal. By default PyTorch takes the last two dimensions for the matrix, and Paddle the first two.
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
      zh: 同名的 `paddle.linalg.diagonal` 的默认值也与 PyTorch 不同，改用它时同样要写明这两个维度。
      en: The namesake `paddle.linalg.diagonal` also has other defaults than PyTorch's, so name both dimensions there too.
    namesake: paddle.linalg.diagonal
    example:
      setup: a = torch.randn(3, 3, 3)
      torch: result = torch.linalg.diagonal(a)
      paddle: result = paddle.linalg.diagonal(a)
    remedy: paddle.diagonal(a, axis1=-2, axis2=-1)
