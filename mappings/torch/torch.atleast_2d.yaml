api: torch.atleast_2d
description:
  zh: 把输入补足到至少 2 维：长度为 N 的向量变成 `[1, N]`。
  en: 'Gives each input at least 2 dimensions: a vector of length N becomes `[1, N]`.'
signature: (*tensors)
paddle:
  api: paddle.atleast_2d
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
    torch: result = torch.atleast_2d(a, b)
    paddle: result = paddle.atleast_2d(a, b)
