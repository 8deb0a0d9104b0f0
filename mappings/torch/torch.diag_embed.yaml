api: torch.diag_embed
description:
  zh: 把最后一维的每个向量放到一个新矩阵的对角线上。
  en: Puts each vector of the last dimension on the diagonal of a new matrix.
signature: (input, offset=0, dim1=-2, dim2=-1)
paddle:
  api: paddle.diag_embed
  signature: (input, offset=0, dim1=-2, dim2=-1)
params:
  - torch: input
    paddle: input
    note:
      zh: 对角线上的值，最后一维之前的都是批量维。
      en: The diagonals' values; all dimensions before the last are batch dimensions.
  - torch: offset
    paddle: offset
    note:
      zh: 哪条对角线：0 为主对角线，正数在其上方，负数在其下方。
      en: 'Which diagonal: 0 is the main one, positive is above it and negative below.'
  - torch: dim1
    paddle: dim1
    note:
      zh: 作为矩阵的行的维度。
      en: The dimension that serves as the rows.
  - torch: dim2
    paddle: dim2
    note:
      zh: 作为矩阵的列的维度。
      en: The dimension that serves as the columns.
caveats:
  - note:
      zh: 输入需要梯度时，Paddle 的结果不带梯度，也不报错。需要求导时改为乘以单位矩阵；`offset` 不为 0 时再补零，`dim1`、`dim2` 不是默认值时再用 `moveaxis` 移动最后两维。
      en: When the input needs a gradient, Paddle's result silently carries none. To differentiate, multiply by an identity matrix; then pad with zeros for a nonzero `offset`, and move the last two dimensions with `moveaxis` for other `dim1` and `dim2`.
    inputs: [gradient]
    example:
      setup: x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
      torch: |-
        y = torch.diag_embed(x)
        y.sin().sum().backward()
        result = x.grad
      paddle: |-
        y = paddle.diag_embed(x)
        y.sin().sum().backward()
        result = x.grad
    remedy: |-
      y = x.unsqueeze(-1) * paddle.eye(x.shape[-1], dtype=x.dtype)
      y.sin().sum().backward()
      result = x.grad
