api: torch.orgqr
description:
  zh: 把一串 Householder 反射相乘，得到正交矩阵的前若干列。
  en: Multiplies Householder reflections to form the leading columns of an orthogonal matrix.
signature: (input, input2, *, out=None)
paddle:
  api: paddle.linalg.householder_product
  signature: (x, tau, name=None)
recipe: paddle.linalg.householder_product(input.clone(), input2)
params:
  - torch: input
    paddle: x
    note:
      zh: 对角线以下存放 Householder 向量的矩阵，如 `geqrf` 的第一个结果。
      en: The matrix with Householder vectors below its diagonal, such as the first result of `geqrf`.
  - torch: input2
    paddle: tau
    note:
      zh: 各次 Householder 反射的系数。
      en: The coefficient of each Householder reflection.
  - torch: out
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: |-
      a = torch.tensor([[-3.201562, -0.3123474], [0.7140202, 4.5719185], [0.11900336, -0.5156905]])
      tau = torch.tensor([1.3123475, 1.5798578])
    torch: result = torch.orgqr(a, tau)
    paddle: result = paddle.linalg.householder_product(a.clone(), tau)
  - for: [out]
    setup: |-
      a = torch.tensor([[-3.201562, -0.3123474], [0.7140202, 4.5719185], [0.11900336, -0.5156905]])
      tau = torch.tensor([1.3123475, 1.5798578])
      out = torch.empty(3, 2)
    torch: result = torch.orgqr(a, tau, out=out)
    paddle: result = paddle.assign(paddle.linalg.householder_product(a.clone(), tau), out)
probe:
  inputs:
    input: torch.geqrf(torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]))[0]
    input2: torch.geqrf(torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]))[1]
caveats:
  - shared: diagonal_overwritten
    example:
      setup: |-
        a = torch.tensor([[-3.201562, -0.3123474], [0.7140202, 4.5719185], [0.11900336, -0.5156905]])
        tau = torch.tensor([1.3123475, 1.5798578])
      torch: |-
        torch.orgqr(a, tau)
        result = a
      paddle: |-
        paddle.linalg.householder_product(a, tau)
        result = a
  - shared: reflections_backward
    example:
      setup: |-
        a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]], requires_grad=True)
        tau = torch.tensor([0.2, 0.1])
      torch: |-
        y = torch.orgqr(a, tau)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.householder_product(a.clone(), tau)
        y.sin().sum().backward()
        result = a.grad
  - shared: non_finite_spread
    example:
      torch: torch.orgqr(torch.tensor([[float('inf')], [float('inf')]]), torch.tensor([float('inf')]))
      paddle: paddle.linalg.householder_product(paddle.to_tensor([[float('inf')], [float('inf')]]).clone(), paddle.to_tensor([float('inf')]))
