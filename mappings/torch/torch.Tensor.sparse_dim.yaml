api: torch.Tensor.sparse_dim
description:
  zh: 返回按稀疏方式存储的维度个数。
  en: Returns how many dimensions are stored sparsely.
signature: ()
paddle:
  api: paddle.Tensor.sparse_dim
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.sparse_dim(), x.sparse_dim()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.sparse_dim(), x.sparse_dim()
