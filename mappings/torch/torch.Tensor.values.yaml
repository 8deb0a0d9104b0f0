api: torch.Tensor.values
description:
  zh: 返回稀疏 Tensor 中实际保存的值。
  en: Returns the values that a sparse tensor stores.
signature: ()
paddle:
  api: paddle.Tensor.values
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.values()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.values()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
