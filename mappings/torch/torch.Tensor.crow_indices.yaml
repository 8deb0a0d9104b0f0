api: torch.Tensor.crow_indices
description:
  zh: 返回 CSR 稀疏 Tensor 中每一行在值序列里的起止位置。
  en: Returns where each row of a CSR tensor starts and ends among the values.
signature: ()
paddle:
  api: paddle.Tensor.crows
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse_csr()
      result = s.crow_indices()
    paddle: |-
      s = x.to_sparse_csr()
      result = s.crows()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
