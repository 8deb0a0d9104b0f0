api: torch.Tensor.sparse_mask
description:
  zh: 按一个稀疏 Tensor 的坐标取出元素，组成新的稀疏 Tensor。
  en: Picks the elements at a sparse tensor’s coordinates, as a new sparse tensor.
signature: (mask)
paddle:
  api: paddle.sparse.mask_as
  signature: (x, mask, name=None)
params:
  - torch: mask
    paddle: mask
    note:
      zh: 提供坐标的稀疏 Tensor，不读取它的值。
      en: The sparse tensor that gives the coordinates; its values are not read.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = (x + 10).sparse_mask(s).to_dense()
    paddle: |-
      s = x.to_sparse_coo(2)
      result = paddle.sparse.mask_as(x + 10, s).to_dense()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
