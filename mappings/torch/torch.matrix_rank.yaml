api: torch.matrix_rank
description:
  zh: 求矩阵的秩；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The rank of a matrix; removed from current PyTorch, so this is for old code.
signature: (input, tol=None, symmetric=False)
paddle:
  api: paddle.linalg.matrix_rank
  signature: (x, tol=None, hermitian=False, atol=None, rtol=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 矩阵，可以带批量维。
      en: The matrix, or a batch of them.
  - torch: tol
    paddle: tol
    note:
      zh: 不超过这个阈值的奇异值视为 0。
      en: Singular values up to this threshold count as 0.
  - torch: symmetric
    paddle: hermitian
    note:
      zh: 是否把输入当作对称矩阵。
      en: Whether the input is taken to be symmetric.
  - paddle: atol
    note:
      zh: 绝对阈值，不能与 `tol` 同时给出。
      en: An absolute threshold, not to be given with `tol`.
  - paddle: rtol
    note:
      zh: 相对于最大奇异值的阈值，不能与 `tol` 同时给出。
      en: A threshold relative to the largest singular value, not to be given with `tol`.
examples:
  - setup: a = torch.tensor([[1.0, 2.0], [2.0, 4.0]])
    torch: result = torch.matrix_rank(a, symmetric=True)
    paddle: result = paddle.linalg.matrix_rank(a, hermitian=True)
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
  - title:
      zh: 以新版 PyTorch 的写法对照
      en: Against current PyTorch
    setup: a = torch.tensor([[1.0, 2.0], [2.0, 4.0]])
    torch: result = int(torch.linalg.matrix_rank(a, hermitian=True))
    paddle: result = int(paddle.linalg.matrix_rank(a, hermitian=True))
caveats:
  - note:
      zh: 在新版 PyTorch 中运行旧写法只会报错；要对照两边的结果，可以用取代它的 `torch.linalg.matrix_rank`。
      en: The old call only raises in current PyTorch. To compare results, use its successor, `torch.linalg.matrix_rank`.
    when:
      torch: absent
