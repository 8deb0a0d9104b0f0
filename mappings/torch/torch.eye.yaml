api: torch.eye
description:
  zh: 创建主对角线为 1、其余为 0 的矩阵。
  en: Creates a matrix with ones on the main diagonal and zeros elsewhere.
signature: (n, m=None, *, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.eye
  signature: (num_rows, num_columns=None, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: n
    paddle: num_rows
    keyword_alias: true
    note:
      zh: 矩阵的行数。
      en: The number of rows.
  - torch: m
    paddle: num_columns
    keyword_alias: true
    note:
      zh: 矩阵的列数，省略时得到方阵。
      en: The number of columns; leave it out for a square matrix.
  - torch: out
    paddle: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时为全局默认的浮点类型。
      en: The dtype of the result; the global default floating type if left out.
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - torch: result = torch.eye(3)
    paddle: result = paddle.eye(3)
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
