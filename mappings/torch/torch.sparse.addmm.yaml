api: torch.sparse.addmm
description:
  zh: 计算 `beta * input + alpha * (mat1 @ mat2)`，其中 `mat1` 是稀疏矩阵。
  en: Computes `beta * input + alpha * (mat1 @ mat2)` for a sparse `mat1`.
signature: (input, mat1, mat2, *, beta=1, alpha=1)
paddle:
  api: paddle.sparse.addmm
  signature: (input, x, y, beta=1.0, alpha=1.0, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 加到乘积上的矩阵。
      en: The matrix added to the product.
  - torch: mat1
    paddle: x
    note:
      zh: 左边的稀疏矩阵。
      en: The sparse matrix on the left.
  - torch: mat2
    paddle: y
    note:
      zh: 右边的矩阵。
      en: The matrix on the right.
  - torch: beta
    paddle: beta
    note:
      zh: '`input` 的系数。'
      en: The factor of `input`.
  - torch: alpha
    paddle: alpha
    note:
      zh: 乘积的系数。
      en: The factor of the product.
examples:
  - title:
      zh: 在 GPU 上
      en: On a GPU
    setup: |-
      x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      y = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
      b = torch.ones(2, 2)
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.addmm(b, s, y, alpha=2.0)
    paddle: |-
      s = x.to_sparse_coo(2)
      result = paddle.sparse.addmm(b, s, y, alpha=2.0)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
  - title:
      zh: 在 CPU 上
      en: On a CPU
    setup: |-
      x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      y = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
      b = torch.ones(2, 2)
    torch: |-
      s = x.to_sparse()
      result = torch.sparse.addmm(b, s, y, alpha=2.0)
    paddle: |-
      s = x.to_sparse_coo(2)
      result = paddle.addmm(b, s.coalesce().to_dense(), y, alpha=2.0)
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
        b = torch.ones(2, 2)
      torch: |-
        s = x.to_sparse()
        result = torch.sparse.addmm(b, s, y)
      paddle: |-
        s = x.to_sparse_coo(2)
        result = paddle.sparse.addmm(b, s, y)
    fix:
      call: dense_on_cpu(callee)
