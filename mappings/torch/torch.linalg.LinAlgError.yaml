api: torch.linalg.LinAlgError
description:
  zh: 矩阵奇异或不正定等原因导致线性代数运算失败时抛出的异常。
  en: The exception for a linear algebra failure, such as a singular or indefinite matrix.
recipe: ValueError
prose:
  zh: Paddle 的 `inv`、`solve` 和 `cholesky` 在这些情况下抛出 `ValueError`。它不是 `RuntimeError` 的子类，所以用 `except RuntimeError` 捕获的代码也要改。
  en: In these cases `inv`, `solve` and `cholesky` in Paddle raise `ValueError`. That is no subclass of `RuntimeError`, so code with `except RuntimeError` must change too.
examples:
  - setup: a = torch.tensor([[1.0, 2.0], [2.0, 4.0]])
    torch: |-
      try:
          result = torch.linalg.inv(a)
      except torch.linalg.LinAlgError:
          result = torch.linalg.pinv(a, rtol=1e-5)
    paddle: |-
      try:
          result = paddle.linalg.inv(a)
      except ValueError:
          result = paddle.linalg.pinv(a, rcond=1e-5)
