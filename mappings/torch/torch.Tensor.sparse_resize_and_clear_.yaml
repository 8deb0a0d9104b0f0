api: torch.Tensor.sparse_resize_and_clear_
description:
  zh: 就地清空稀疏 Tensor，并改变它的形状。
  en: Empties a sparse tensor in place, and gives it another shape.
signature: (size, sparse_dim, dense_dim)
prose:
  zh: 新建一个没有元素的稀疏 Tensor。
  en: Build a new sparse tensor with no elements.
examples:
  - torch: |-
      s = torch.eye(2).to_sparse()
      s.sparse_resize_and_clear_((3, 4), 2, 0)
      result = s.to_dense()
    paddle: |-
      s = paddle.zeros([3, 4]).to_sparse_coo(2)
      result = s.to_dense()
