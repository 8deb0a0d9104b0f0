api: torch.linalg.eigvals
description:
  zh: 一般方阵的特征值，为复数，顺序不定。
  en: The eigenvalues of a general square matrix, complex and in no set order.
signature: (input, *, out=None)
paddle:
  api: paddle.linalg.eigvals
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(2, dtype=torch.complex64)
    torch: result = torch.linalg.eigvals(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.eigvals(x), out)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
caveats:
  - note:
      zh: Paddle 的 `eigvals` 不回传梯度，也不报错。
      en: Paddle’s `eigvals` passes no gradient back, and raises no error.
    inputs: [gradient]
    example:
      setup: x = torch.tensor([[2.0, 1.0], [0.5, 3.0]], requires_grad=True)
      torch: |-
        torch.linalg.eigvals(x).abs().sum().backward()
        result = x.grad
      paddle: |-
        paddle.linalg.eigvals(x).abs().sum().backward()
        result = x.grad
    fix:
      call: eigvals_with_gradient
  - note:
      zh: 两个框架都不保证特征值的顺序，顺序也确实可能不同。按位置取用之前先排序。
      en: Neither framework promises an order for the eigenvalues, and theirs can differ. Sort them before you pick one by position.
    inputs: [later-use]
