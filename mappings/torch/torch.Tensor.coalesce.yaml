api: torch.Tensor.coalesce
description:
  zh: 合并 COO 稀疏 Tensor 中重复的下标，把它们的值相加并排好序。
  en: Merges a COO tensor’s repeated indices, summing their values and sorting them.
signature: ()
paddle:
  api: paddle.Tensor.coalesce
  signature: (name=None)
examples:
  - torch: |-
      s = torch.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
      s = s.coalesce()
      result = s.indices(), s.values()
    paddle: |-
      s = paddle.sparse.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
      s = s.coalesce()
      result = s.indices(), s.values()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
