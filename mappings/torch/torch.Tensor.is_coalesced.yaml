api: torch.Tensor.is_coalesced
description:
  zh: 判断 COO 稀疏 Tensor 是否已合并过重复的下标。
  en: Tells whether a COO tensor’s repeated indices have been merged.
signature: ()
paddle:
  api: paddle.Tensor.is_coalesced
  signature: ()
examples:
  - torch: |-
      s = torch.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
      result = s.is_coalesced(), s.coalesce().is_coalesced()
    paddle: |-
      s = paddle.sparse.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
      result = s.is_coalesced(), s.coalesce().is_coalesced()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
