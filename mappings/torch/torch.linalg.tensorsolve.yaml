api: torch.linalg.tensorsolve
description:
  zh: 求解 `tensordot(A, X, dims=X.ndim) = B`。
  en: Solves `tensordot(A, X, dims=X.ndim) = B`.
signature: (input, other, dims=None, *, out=None)
examples:
  - setup: |-
      a = (torch.randn(6, 6) + 6 * torch.eye(6)).reshape(6, 2, 3)
      b = torch.randn(6)
    torch: result = torch.linalg.tensorsolve(a, b)
    paddle: |-
      n = math.prod(b.shape)
      result = paddle.linalg.solve(a.reshape([n, n]), b.flatten()).reshape(a.shape[b.ndim:])
