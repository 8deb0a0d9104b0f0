api: torch.linalg.cholesky_ex
description:
  zh: Cholesky 分解，失败时不抛异常，而是在 `info` 中报告。
  en: A Cholesky factorisation that reports failure in `info` instead of raising.
signature: (input, *, upper=False, check_errors=False, out=None)
prose:
  zh: 改用 `paddle.linalg.cholesky`，它只返回因子：批量中只要有一个矩阵不正定，就抛出 `ValueError`，相当于 `check_errors=True`。原来检查 `info` 的代码要改为捕获这个异常。
  en: Use `paddle.linalg.cholesky`, which returns only the factor and raises `ValueError` if any matrix of the batch is not positive definite, as with `check_errors=True`. Catch that where the code checked `info`.
examples:
  - title:
      zh: 只用到因子
      en: Only the factor is used
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: result = torch.linalg.cholesky_ex(a).L
    paddle: result = paddle.linalg.cholesky(a)
  - title:
      zh: 判断分解是否失败
      en: Testing for failure
    setup: a = torch.tensor([[1.0, 2.0], [2.0, 1.0]])
    torch: |-
      factor, info = torch.linalg.cholesky_ex(a)
      result = bool(info != 0)
    paddle: |-
      try:
          factor, failed = paddle.linalg.cholesky(a), False
      except ValueError:
          failed = True
      result = failed
