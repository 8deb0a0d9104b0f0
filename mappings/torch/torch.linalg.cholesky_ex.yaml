api: torch.linalg.cholesky_ex
description:
  zh: Cholesky 分解，失败时不抛异常，而是在 `info` 中报告。
  en: A Cholesky factorisation that reports failure in `info` instead of raising.
signature: (input, *, upper=False, check_errors=False, out=None)
prose:
  zh: '`paddle.linalg.cholesky` 没有 `info`：只要批量中有一个矩阵不正定，它就抛出 `ValueError`，相当于 `check_errors=True`。'
  en: '`paddle.linalg.cholesky` has no `info`. It raises `ValueError` if any matrix in the batch is not positive-definite, like `check_errors=True`.'
examples:
  - title:
      zh: 只用到因子
      en: Only the factor is used
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: |-
      factor, info = torch.linalg.cholesky_ex(a, upper=True)
      result = factor
    paddle: result = paddle.linalg.cholesky(a, upper=True)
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
