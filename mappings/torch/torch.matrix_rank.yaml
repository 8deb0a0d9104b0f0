api: torch.matrix_rank
description:
  zh: 求矩阵的秩；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The rank of a matrix; removed from current PyTorch, so this is for old code.
signature: (input, tol=None, symmetric=False)
recipe: paddle.linalg.matrix_rank(input, tol, symmetric)
prose:
  zh: 改用 `paddle.linalg.matrix_rank`：`tol` 不变，`symmetric` 改名为 `hermitian`。
  en: 'Use `paddle.linalg.matrix_rank`: `tol` stays, and `symmetric` is called `hermitian`.'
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
