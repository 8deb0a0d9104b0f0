api: torch.linalg.eigvalsh
description:
  zh: 对称或厄米矩阵的特征值，按升序排列。
  en: The eigenvalues of a symmetric or Hermitian matrix, ascending.
signature: (input, UPLO='L', *, out=None)
paddle:
  api: paddle.linalg.eigvalsh
  signature: (x, UPLO='L', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 实对称或复厄米矩阵，可以带批量维。
      en: A real symmetric or complex Hermitian matrix, or a batch of them.
  - torch: UPLO
    paddle: UPLO
    note:
      zh: 读取哪一半三角：`'L'` 为下三角，`'U'` 为上三角。
      en: "Which triangle is read: `'L'` for the lower, `'U'` for the upper."
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(2)
    torch: result = torch.linalg.eigvalsh(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.eigvalsh(x), out)
probe:
  inputs:
    input: torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])
caveats:
  - shared: batched_eigenvalue_gradient
    example:
      setup: x = torch.tensor([[[4.0, 1.0], [1.0, 3.0]], [[2.0, -0.5], [-0.5, 1.0]]], requires_grad=True)
      torch: |-
        torch.linalg.eigvalsh(x).sin().sum().backward()
        result = x.grad
      paddle: |-
        paddle.linalg.eigvalsh(x).sin().sum().backward()
        result = x.grad
