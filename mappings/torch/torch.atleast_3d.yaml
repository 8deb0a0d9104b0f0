api: torch.atleast_3d
description:
  zh: 把输入补足到至少 3 维：向量变成 `[1, N, 1]`，矩阵变成 `[M, N, 1]`。
  en: 'Gives each input at least 3 dimensions: a vector becomes `[1, N, 1]` and a matrix `[M, N, 1]`.'
signature: (*tensors)
paddle:
  api: paddle.atleast_3d
  signature: (*inputs, name=None)
params:
  - torch: '*tensors'
    paddle: '*inputs'
    note:
      zh: 一个或多个 Tensor，维数已够的保持不变。
      en: One or more tensors; those with enough dimensions stay as they are.
returns:
  note:
    zh: 只有一个输入时返回 Tensor；有多个时 PyTorch 返回元组，Paddle 返回列表。
    en: One input gives a tensor; several give a tuple in PyTorch and a list in Paddle.
examples:
  - setup: a, b = torch.tensor(1.5), torch.arange(3.0)
    torch: result = torch.atleast_3d(a, b)
    paddle: result = paddle.atleast_3d(a, b)
