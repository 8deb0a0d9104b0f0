api: torch.smm
description:
  zh: 稀疏矩阵乘以稠密矩阵。
  en: A sparse matrix times a dense one.
signature: (input, mat2)
prose:
  zh: 示例按行累加各个非零元素的贡献，在 CPU 上也能运行，且不必把稀疏矩阵变稠密。
  en: The example adds up, by row, what each stored element contributes. That runs on a CPU too, and never makes the sparse matrix dense.
examples:
  - note:
      zh: PyTorch 的结果是稀疏的，下面的 Paddle 写法得到稠密结果；需要稀疏结果时再调用 `to_sparse_coo(2)`。
      en: PyTorch's result is sparse, and the Paddle code gives a dense one. Call `to_sparse_coo(2)` on it for a sparse one.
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
      zh: 在 GPU 上直接做稀疏矩阵与稠密矩阵的乘法，返回稠密结果。
      en: Multiplies a sparse matrix by a dense one on a GPU, with a dense result.
