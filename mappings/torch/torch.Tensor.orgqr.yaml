api: torch.Tensor.orgqr
description:
  zh: 把一串 Householder 反射相乘，得到正交矩阵的前若干列。
  en: Multiplies Householder reflections to form the leading columns of an orthogonal matrix.
signature: (input2)
paddle:
  api: paddle.linalg.householder_product
  signature: (x, tau, name=None)
recipe: paddle.linalg.householder_product(self.clone(), input2)
params:
  - torch: input2
    paddle: tau
    note:
      zh: 各次 Householder 反射的系数。
      en: The coefficient of each Householder reflection.
examples:
  - setup: |-
      a = torch.tensor([[-3.201562, -0.3123474], [0.7140202, 4.5719185], [0.11900336, -0.5156905]])
      tau = torch.tensor([1.3123475, 1.5798578])
    torch: result = a.orgqr(tau)
    paddle: result = a.clone().householder_product(tau)
probe:
  inputs:
    self: torch.geqrf(torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]))[0]
    input2: torch.geqrf(torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]))[1]
caveats:
  - shared: diagonal_overwritten
    note:
      zh: 不先 `clone()` 时，Paddle 会把 `x` 的对角线就地改成 1，存放在那里的 R 的对角线随之丢失。之后不再用到 `x` 时，可以省去 `clone()`。
      en: Without `clone()`, Paddle overwrites the diagonal of `x` with ones, and the diagonal of R that is kept there is lost. Where `x` is not used again, `clone()` can go.
    example:
      setup: |-
        a = torch.tensor([[-3.201562, -0.3123474], [0.7140202, 4.5719185], [0.11900336, -0.5156905]])
        tau = torch.tensor([1.3123475, 1.5798578])
      torch: |-
        a.orgqr(tau)
        result = a
      paddle: |-
        a.householder_product(tau)
        result = a
  - shared: reflections_backward
    example:
      setup: |-
        a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]], requires_grad=True)
        tau = torch.tensor([0.2, 0.1])
      torch: |-
        y = a.orgqr(tau)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = a.clone().householder_product(tau)
        y.sin().sum().backward()
        result = a.grad
  - shared: non_finite_spread
    example:
      torch: torch.tensor([[float('inf')], [float('inf')]]).orgqr(torch.tensor([float('inf')]))
      paddle: paddle.to_tensor([[float('inf')], [float('inf')]]).clone().householder_product(paddle.to_tensor([float('inf')]))
