api: torch.Tensor.to_sparse_csr
description:
  zh: 把 Tensor 转成按行压缩的 CSR 稀疏格式。
  en: Turns the tensor into the row-compressed sparse CSR format.
signature: (dense_dim=None)
paddle:
  api: paddle.Tensor.to_sparse_csr
  signature: ()
params:
  - torch: dense_dim
    action: unsupported
    note:
      zh: 末尾多少个维度保持稠密。
      en: How many trailing dimensions stay dense.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse_csr()
      result = s.crow_indices(), s.col_indices(), s.values()
    paddle: |-
      s = x.to_sparse_csr()
      result = s.crows(), s.cols(), s.values()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
