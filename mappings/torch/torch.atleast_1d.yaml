api: torch.atleast_1d
description:
  zh: 把输入补足到至少 1 维：零维的变成长度为 1 的向量。
  en: 'Gives each input at least 1 dimension: a 0-D tensor becomes a vector of length 1.'
signature: (*tensors)
paddle:
  api: paddle.atleast_1d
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
    torch: result = torch.atleast_1d(a, b)
    paddle: result = paddle.atleast_1d(a, b)
