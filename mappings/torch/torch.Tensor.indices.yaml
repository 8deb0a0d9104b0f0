api: torch.Tensor.indices
description:
  zh: 返回 COO 稀疏 Tensor 中各元素的坐标，每列一个。
  en: Returns the coordinates of a COO tensor’s elements, one in each column.
signature: ()
paddle:
  api: paddle.Tensor.indices
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.indices()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.indices()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
