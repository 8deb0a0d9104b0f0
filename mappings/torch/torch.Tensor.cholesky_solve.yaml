api: torch.Tensor.cholesky_solve
description:
  zh: 已知系数矩阵的 Cholesky 因子，求解线性方程组。
  en: Solves a linear system, given the Cholesky factor of its matrix.
signature: (input2, upper=False)
paddle:
  api: paddle.Tensor.cholesky_solve
  signature: (y, upper=False, name=None)
params:
  - torch: input2
    paddle: y
    note:
      zh: 系数矩阵的 Cholesky 因子。
      en: The Cholesky factor of the coefficient matrix.
  - torch: upper
    paddle: upper
    note:
      zh: 传入的因子是否为上三角。
      en: Whether the factor given is upper triangular.
examples:
  - title:
      zh: 只有一个输入需要梯度
      en: Only one input needs a gradient
    setup: |-
      a = torch.tensor([[2.0, 0.0], [1.0, 3.0]])
      b = torch.tensor([[1.0, 2.0], [3.0, 5.0]], requires_grad=True)
    torch: |-
      y = b.cholesky_solve(a)
      y.sin().sum().backward()
      result = b.grad
    paddle: |-
      a_copy = a.detach()
      a_copy.stop_gradient = False
      y = b.cholesky_solve(a_copy)
      y.sin().sum().backward()
      result = b.grad
probe:
  calls:
    - sample(3, 2).cholesky_solve(torch.tensor([[4.0, 0.0, 0.0], [1.0, 3.0, 0.0], [0.5, 0.2, 2.0]]))
  inputs:
    self: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    input2: torch.tensor([[2.0, 0.0, 0.0], [0.5, 1.5, 0.0], [1.0, -0.5, 3.0]])
caveats:
  - note:
      zh: 两个输入中只有一个需要梯度时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。让另一个输入也记录梯度即可避开。
      en: When only one of the two inputs needs a gradient, Paddle’s backward pass on a CPU kills the process with a segmentation fault. Let the other input record gradients too.
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]])
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]], requires_grad=True)
      torch: |-
        y = b.cholesky_solve(a)
        y.sin().sum().backward()
        result = b.grad
      paddle: |-
        y = b.cholesky_solve(a)
        y.sin().sum().backward()
        result = b.grad
