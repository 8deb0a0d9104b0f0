api: torch.Tensor.col_indices
description:
  zh: 返回 CSR 稀疏 Tensor 中各元素的列号。
  en: Returns the column of each element of a CSR tensor.
signature: ()
paddle:
  api: paddle.Tensor.cols
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse_csr()
      result = s.col_indices()
    paddle: |-
      s = x.to_sparse_csr()
      result = s.cols()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
