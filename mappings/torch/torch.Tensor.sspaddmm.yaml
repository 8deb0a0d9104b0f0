api: torch.Tensor.sspaddmm
description:
  zh: '`beta * self + alpha * (mat1 @ mat2)`，其中只有 `mat2` 稠密，结果稀疏。'
  en: '`beta * self + alpha * (mat1 @ mat2)`, where only `mat2` is dense, with a sparse result.'
signature: (mat1, mat2, *, beta=1, alpha=1)
prose:
  zh: 示例按行累加各个非零元素的贡献，在 CPU 上也能运行，且不必把 `mat1` 变稠密。
  en: The example adds up, by row, what each stored element contributes. That runs on a CPU too, and never makes `mat1` dense.
examples:
  - note:
      zh: Paddle 写法得到的是稠密结果；需要稀疏结果时再调用 `to_sparse_coo(2)`。
      en: The Paddle code gives a dense result. Call `to_sparse_coo(2)` on it for a sparse one.
    setup: |-
      a = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, 0.0]])
      b = torch.randn(3, 2)
      c = torch.eye(2)
    torch: result = c.to_sparse().sspaddmm(a.to_sparse(), b, beta=0.5, alpha=2.0).to_dense()
    paddle: |-
      s = a.to_sparse_coo(2)
      rows, columns = s.indices()
      terms = 2.0 * s.values().unsqueeze(1) * b[columns]
      result = paddle.index_add(0.5 * c, rows, 0, terms)
