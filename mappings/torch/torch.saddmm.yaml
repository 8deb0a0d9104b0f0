api: torch.saddmm
description:
  zh: 计算 `beta * input + alpha * (mat1 @ mat2)`，其中 `input` 和 `mat1` 是稀疏矩阵。
  en: Computes `beta * input + alpha * (mat1 @ mat2)`, where `input` and `mat1` are sparse.
signature: (input, mat1, mat2, *, beta=1, alpha=1, out=None)
prose:
  zh: 示例按行累加各个非零元素的贡献，在 CPU 上也能运行，且不必把 `mat1` 变稠密。
  en: The example adds up, by row, what each stored element contributes. That runs on a CPU too, and never makes `mat1` dense.
examples:
  - note:
      zh: PyTorch 的结果是稀疏的，下面的 Paddle 写法得到稠密结果；需要稀疏结果时再调用 `to_sparse_coo(2)`。
      en: PyTorch's result is sparse, and the Paddle code gives a dense one. Call `to_sparse_coo(2)` on it for a sparse one.
    setup: |-
      a = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, 0.0]])
      b = torch.randn(3, 2)
      c = torch.eye(2)
    torch: result = torch.saddmm(c.to_sparse(), a.to_sparse(), b, beta=0.5, alpha=2.0).to_dense()
    paddle: |-
      s, added = a.to_sparse_coo(2), c.to_sparse_coo(2)
      rows, columns = s.indices()
      terms = 2.0 * s.values().unsqueeze(1) * b[columns]
      result = paddle.index_add(0.5 * added.to_dense(), rows, 0, terms)
