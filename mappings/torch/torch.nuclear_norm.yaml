api: torch.nuclear_norm
description:
  zh: 矩阵的核范数，即奇异值之和；已弃用。
  en: The nuclear norm of a matrix, the sum of its singular values; deprecated.
signature: (input, keepdim=False, *, out=None)
paddle:
  api: paddle.linalg.matrix_norm
  signature: (x, p='fro', axis=[-2, -1], keepdim=False, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 矩阵。
      en: The matrix.
  - torch: keepdim
    paddle: keepdim
    note:
      zh: 是否把归约掉的维度保留为长度 1。
      en: Whether reduced dimensions stay, with length 1.
  - torch: out
  - paddle: p
    set: '''nuc'''
    note:
      zh: 范数的种类，`'nuc'` 是核范数。
      en: The kind of norm; `'nuc'` is the nuclear norm.
  - paddle: axis
    note:
      zh: 哪两个维度构成矩阵。
      en: The two dimensions that form the matrix.
examples:
  - setup: a = torch.tensor([[4.0, 1.0, 2.0], [1.0, 3.0, 0.0], [2.0, 0.0, 5.0]])
    torch: result = torch.nuclear_norm(a)
    paddle: result = paddle.linalg.matrix_norm(a, 'nuc')
  - for: [out]
    setup: a, out = torch.randn(3, 3), torch.empty(())
    torch: result = torch.nuclear_norm(a, out=out)
    paddle: result = paddle.assign(paddle.linalg.matrix_norm(a, 'nuc'), out)
probe:
  calls:
    - torch.nuclear_norm(signed(3, 3))
    - torch.nuclear_norm(signed(3, 3, 2), [0, 1])
overloads:
  - signature: (input, dim, keepdim=False, *, out=None)
    paddle:
      api: paddle.linalg.matrix_norm
      signature: (x, p='fro', axis=[-2, -1], keepdim=False, name=None)
    by_keyword: true
    params:
      - torch: input
        paddle: x
        note:
          zh: 含有矩阵的 Tensor。
          en: The tensor that holds the matrices.
      - torch: dim
        paddle: axis
        note:
          zh: 哪两个维度构成矩阵。
          en: The two dimensions that form the matrix.
      - torch: keepdim
        paddle: keepdim
        note:
          zh: 是否把归约掉的维度保留为长度 1。
          en: Whether reduced dimensions stay, with length 1.
      - torch: out
      - paddle: p
        set: '''nuc'''
        note:
          zh: 范数的种类，`'nuc'` 是核范数。
          en: The kind of norm; `'nuc'` is the nuclear norm.
    examples:
      - setup: x = torch.randn(3, 4, 2)
        torch: result = torch.nuclear_norm(x, [0, 1])
        paddle: result = paddle.linalg.matrix_norm(x, 'nuc', axis=[0, 1])
      - for: [out]
        setup: x, out = torch.randn(3, 4, 2), torch.empty(2)
        torch: result = torch.nuclear_norm(x, [0, 1], out=out)
        paddle: result = paddle.assign(paddle.linalg.matrix_norm(x, 'nuc', axis=[0, 1]), out)
