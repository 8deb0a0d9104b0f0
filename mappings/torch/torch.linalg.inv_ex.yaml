api: torch.linalg.inv_ex
description:
  zh: 求方阵的逆，不可逆时不抛异常，而是在 `info` 中报告。
  en: Inverts a matrix, reporting singularity in `info` instead of raising.
signature: (A, *, check_errors=False, out=None)
prose:
  zh: '`paddle.linalg.inv` 遇到奇异矩阵就抛异常，相当于 `check_errors=True`。`info` 可以从 LU 分解得到，非零表示对应的矩阵奇异。'
  en: '`paddle.linalg.inv` raises on a singular matrix, like `check_errors=True`. The LU factorisation gives `info`, which is non-zero for each singular matrix.'
examples:
  - title:
      zh: 只用到逆矩阵
      en: Only the inverse is used
    setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = torch.linalg.inv_ex(a).inverse
    paddle: result = paddle.linalg.inv(a)
  - title:
      zh: 跳过批量中的奇异矩阵
      en: Skipping the singular matrices of a batch
    setup: a = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[1.0, 2.0], [2.0, 4.0]]])
    torch: |-
      inverse, info = torch.linalg.inv_ex(a)
      result = inverse[info == 0], info
    paddle: |-
      _, _, info = paddle.linalg.lu(a, get_infos=True)
      result = paddle.linalg.inv(a[info == 0]), info
