api: torch.Tensor.sparse_resize_
description:
  zh: 就地扩大稀疏 Tensor 的形状，保留已有元素。
  en: Enlarges a sparse tensor in place, keeping its elements.
signature: (size, sparse_dim, dense_dim)
prose:
  zh: 用原来的下标和数值新建一个稀疏 Tensor。
  en: Build a new sparse tensor from the same indices and values.
examples:
  - setup: a = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, 0.0]])
    torch: |-
      s = a.to_sparse()
      s.sparse_resize_((3, 4), 2, 0)
      result = s.to_dense()
    paddle: |-
      s = a.to_sparse_coo(2)
      s = paddle.sparse.sparse_coo_tensor(s.indices(), s.values(), [3, 4])
      result = s.to_dense()
