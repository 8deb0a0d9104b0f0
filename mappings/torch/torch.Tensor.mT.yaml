api: torch.Tensor.mT
description:
  zh: 交换最后两维，即转置一批矩阵中的每一个。
  en: The tensor with its last two dimensions swapped, which transposes each matrix of a batch.
paddle:
  api: paddle.Tensor.mT
examples:
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.mT
    paddle: result = x.mT
