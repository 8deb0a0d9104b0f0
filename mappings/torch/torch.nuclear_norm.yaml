api: torch.nuclear_norm
description:
  zh: 矩阵的核范数，即奇异值之和；已弃用。
  en: The nuclear norm of a matrix, the sum of its singular values; deprecated.
signature: (input, keepdim=False, *, out=None)
recipe: paddle.linalg.matrix_norm(input, 'nuc', keepdim=keepdim)
examples:
  - setup: a = torch.tensor([[4.0, 1.0, 2.0], [1.0, 3.0, 0.0], [2.0, 0.0, 5.0]])
    torch: result = torch.nuclear_norm(a)
    paddle: result = paddle.linalg.matrix_norm(a, 'nuc')
probe:
  calls:
    - torch.nuclear_norm(signed(3, 3))
    - torch.nuclear_norm(signed(3, 3, 2), [0, 1])
overloads:
  - signature: (input, dim, keepdim=False, *, out=None)
    recipe: paddle.linalg.matrix_norm(input, 'nuc', axis=list(dim), keepdim=keepdim)
    examples:
      - setup: x = torch.randn(3, 4, 2)
        torch: result = torch.nuclear_norm(x, [0, 1])
        paddle: result = paddle.linalg.matrix_norm(x, 'nuc', axis=[0, 1])
