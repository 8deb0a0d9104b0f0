api: torch.matrix_rank
description:
  zh: 求矩阵的秩。
  en: The rank of a matrix.
signature: (input, tol=None, symmetric=False)
recipe: paddle.linalg.matrix_rank(input, tol, symmetric)
examples:
  - title:
      zh: 旧写法 `torch.matrix_rank(a, symmetric=True)`
      en: Formerly `torch.matrix_rank(a, symmetric=True)`
    setup: a = torch.tensor([[1.0, 2.0], [2.0, 4.0]])
    torch: result = int(torch.linalg.matrix_rank(a, hermitian=True))
    paddle: result = int(paddle.linalg.matrix_rank(a, hermitian=True))
caveats:
  - note:
      zh: PyTorch 已移除它，调用只会报错，示例的 PyTorch 一侧用的是取代它的 `torch.linalg.matrix_rank`。旧参数 `symmetric` 现在叫 `hermitian`。
      en: PyTorch has dropped it, and calling it only raises, so the examples’ PyTorch halves use its successor, `torch.linalg.matrix_rank`. The old `symmetric` is now called `hermitian`.
    when:
      torch: absent
