api: torch.linalg.inv_ex
description:
  zh: 求方阵的逆；不可逆时 PyTorch 默认不抛异常，而是在 `info` 中报告。
  en: The inverse of a square matrix; by default PyTorch reports a singular one in `info` and does not raise.
signature: (A, *, check_errors=False, out=None)
paddle:
  api: paddle.linalg.inv
  signature: (x, name=None)
params:
  - torch: A
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
  - torch: check_errors
    action: rewrite
    note:
      zh: 遇到奇异矩阵时是否抛出异常；Paddle 总会抛出，可先用 LU 分解得到 `info`，非零表示对应的矩阵奇异。
      en: Whether a singular matrix raises; Paddle always raises, so get `info` from the LU decomposition first, where nonzero marks a singular matrix.
  - torch: out
    action: rewrite
    note:
      zh: 一对已有的 Tensor，依次接收结果和 `info`。
      en: A pair of existing tensors that take the result and `info`.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 `(inverse, info)`，Paddle 只返回逆矩阵。
    en: PyTorch returns `(inverse, info)`; Paddle only the inverse.
examples:
  - for: [returns]
    title:
      zh: 只用到逆矩阵
      en: Only the inverse is used
    setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = torch.linalg.inv_ex(a).inverse
    paddle: result = paddle.linalg.inv(a)
  - for: [check_errors]
    title:
      zh: 跳过批量中的奇异矩阵
      en: Skipping the singular matrices of a batch
    setup: a = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[1.0, 2.0], [2.0, 4.0]]])
    torch: |-
      inverse, info = torch.linalg.inv_ex(a, check_errors=False)
      result = inverse[info == 0], info
    paddle: |-
      _, _, info = paddle.linalg.lu(a, get_infos=True)
      result = paddle.linalg.inv(a[info == 0]), info
  - for: [out]
    setup: a, inverse = torch.tensor([[1.0, 2.0], [3.0, 4.0]]), torch.empty(2, 2)
    torch: |-
      torch.linalg.inv_ex(a, out=(inverse, torch.empty((), dtype=torch.int32)))
      result = inverse
    paddle: result = paddle.assign(paddle.linalg.inv(a), inverse)
caveats:
  - shared: singular_matrix_raises
    example:
      setup: a = torch.tensor([[1.0, 2.0], [3.0, 6.0]])
      torch: result = torch.linalg.inv_ex(a).info
      paddle: result = paddle.linalg.inv(a)
