api: torch.linalg.cholesky_ex
description:
  zh: Cholesky 分解；PyTorch 失败时默认不抛异常，而是在 `info` 中报告。
  en: The Cholesky decomposition; by default PyTorch reports a failure in `info` and does not raise.
signature: (input, *, upper=False, check_errors=False, out=None)
paddle:
  api: paddle.linalg.cholesky
  signature: (x, upper=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 对称正定矩阵，可以带批量维。
      en: A symmetric positive-definite matrix, or a batch of them.
  - torch: upper
    paddle: upper
    note:
      zh: 是否返回上三角因子，而不是下三角因子。
      en: Whether the upper factor is returned, and not the lower.
  - torch: check_errors
    action: rewrite
    note:
      zh: 分解失败时是否抛出异常。
      en: Whether a failed decomposition raises.
  - torch: out
    action: rewrite
    note:
      zh: 一对已有的 Tensor，依次接收结果和 `info`。
      en: A pair of existing tensors that take the result and `info`.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 `(L, info)`，Paddle 只返回因子。
    en: PyTorch returns `(L, info)`; Paddle only the factor.
examples:
  - for: [returns]
    title:
      zh: 只用到因子
      en: Only the factor is used
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: result = torch.linalg.cholesky_ex(a).L
    paddle: result = paddle.linalg.cholesky(a)
  - for: [check_errors]
    title:
      zh: 判断分解是否失败
      en: Testing for failure
    setup: a = torch.tensor([[1.0, 2.0], [2.0, 1.0]])
    torch: |-
      factor, info = torch.linalg.cholesky_ex(a, check_errors=False)
      result = bool(info != 0)
    paddle: |-
      try:
          factor, failed = paddle.linalg.cholesky(a), False
      except ValueError:
          failed = True
      result = failed
  - for: [out]
    setup: a, factor = torch.tensor([[4.0, 1.0], [1.0, 3.0]]), torch.empty(2, 2)
    torch: |-
      torch.linalg.cholesky_ex(a, out=(factor, torch.empty((), dtype=torch.int32)))
      result = factor
    paddle: result = paddle.assign(paddle.linalg.cholesky(a), factor)
caveats:
  - note:
      zh: 批量中只要有一个矩阵不正定，Paddle 就抛出 `ValueError`，相当于 `check_errors=True`。请把检查 `info` 的代码改为捕获这个异常。
      en: Paddle raises `ValueError` if any matrix of the batch is not positive-definite, as `check_errors=True` does. Catch it where the code checked `info`.
    if: not check_errors
    example:
      setup: a = torch.tensor([[1.0, 2.0], [2.0, 1.0]])
      torch: result = torch.linalg.cholesky_ex(a).L.shape
      paddle: result = paddle.linalg.cholesky(a).shape
  - shared: non_finite_spread
    example:
      setup: a = math.inf * torch.tensor([[1.0, -1.0, 1.0], [-1.0, 1.0, -1.0], [1.0, -1.0, 1.0]])
      torch: result = torch.linalg.cholesky_ex(a).L[2]
      paddle: result = paddle.linalg.cholesky(a)[2]
