api: torch.Tensor.dense_dim
description:
  zh: 返回按稠密方式存储的维度个数。
  en: Returns how many dimensions are stored densely.
signature: ()
paddle:
  api: paddle.Tensor.dense_dim
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.dense_dim(), x.dense_dim()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.dense_dim(), x.dense_dim()
