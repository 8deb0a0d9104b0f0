api: torch.Tensor.to_sparse_coo
description:
  zh: 把 Tensor 转成 COO 稀疏格式。
  en: Turns the tensor into the sparse COO format.
signature: ()
paddle:
  api: paddle.Tensor.to_sparse_coo
  signature: (sparse_dim)
params:
  - paddle: sparse_dim
    note:
      zh: 前多少个维度按稀疏方式存储。
      en: How many leading dimensions are stored sparsely.
    set: self.ndim
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse_coo()
      result = s.indices(), s.values()
    paddle: |-
      s = x.to_sparse_coo(x.ndim)
      result = s.indices(), s.values()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
