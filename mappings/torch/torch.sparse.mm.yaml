api: torch.sparse.mm
description:
  zh: 计算稀疏矩阵与另一个矩阵的乘积。
  en: Multiplies a sparse matrix by another matrix.
signature: (sparse, dense, reduce='sum')
paddle:
  api: paddle.sparse.matmul
  signature: (x, y, name=None)
params:
  - torch: sparse
    paddle: x
    note:
      zh: 左边的稀疏矩阵。
      en: The sparse matrix on the left.
  - torch: dense
    paddle: y
    note:
      zh: 右边的矩阵。
      en: The matrix on the right.
  - torch: reduce
    action: unsupported
    note:
      zh: 各乘积如何合并：默认求和，也可以取平均、最大值或最小值。
      en: 'How the products are combined: summed by default, or by their mean, maximum or minimum.'
examples:
  - title:
      zh: 在 GPU 上
      en: On a GPU
    setup: |-
      x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      y = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.mm(s, y)
    paddle: |-
      s = x.to_sparse_coo(2)
      result = paddle.sparse.matmul(s, y)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
  - title:
      zh: 在 CPU 上，不展开稀疏矩阵
      en: On a CPU, without going dense
    setup: |-
      x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      y = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.mm(s, y)
    paddle: |-
      s = x.to_sparse_coo(2)
      rows, cols = s.indices()
      products = s.values().unsqueeze(1) * y[cols]
      result = paddle.index_add(paddle.zeros([s.shape[0], y.shape[1]], y.dtype), rows, 0, products)
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
caveats:
  - note:
      zh: Paddle 在 CPU 上没有这个稀疏算子，调用会报错。
      en: Paddle has no CPU kernel for this sparse operation and raises.
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
        y = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
      torch: |-
        s = x.to_sparse()
        result = torch.sparse.mm(s, y)
      paddle: |-
        s = x.to_sparse_coo(2)
        result = paddle.sparse.matmul(s, y)
    fix:
      call: dense_on_cpu(callee)
