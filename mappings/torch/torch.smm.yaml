api: torch.smm
description:
  zh: 稀疏矩阵乘以稠密矩阵。
  en: A sparse matrix times a dense one.
signature: (input, mat2)
examples:
  - note:
      zh: 在 CPU 上，可以按行累加各个非零元素的贡献，不必把稀疏矩阵变稠密。这样得到的结果是稠密的；需要与 PyTorch 一样的稀疏结果时，再调用 `to_sparse_coo(2)`。
      en: On a CPU, add up by row what each stored element contributes, which never makes the sparse matrix dense. The result is dense; call `to_sparse_coo(2)` on it for a sparse one, as PyTorch gives.
    setup: |-
      a = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, 0.0]])
      b = torch.randn(3, 2)
    torch: result = torch.smm(a.to_sparse(), b).to_dense()
    paddle: |-
      s = a.to_sparse_coo(2)
      rows, columns = s.indices()
      terms = s.values().unsqueeze(1) * b[columns]
      result = paddle.index_add(paddle.zeros([s.shape[0], b.shape[1]]), rows, 0, terms)
alternatives:
  - api: paddle.sparse.matmul
    note:
      zh: 在 GPU 上直接传入这两个矩阵即可，结果是稠密的；它没有 CPU 算子。
      en: On a GPU, pass it the two matrices as they are, for a dense result; it has no CPU kernel.
