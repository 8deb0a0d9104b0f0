api: torch.Tensor.symeig
description:
  zh: 对称矩阵的特征分解。已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The eigendecomposition of a symmetric matrix. Current PyTorch has removed it; this page is for old code.
signature: (eigenvectors=False, upper=True)
paddle:
  api: paddle.linalg.eigh
  signature: (x, UPLO='L', name=None)
by_keyword: true
params:
  - torch: eigenvectors
    action: drop
    note:
      zh: 是否计算特征向量；Paddle 总会计算。
      en: Whether eigenvectors are computed; Paddle always computes them.
  - torch: upper
    paddle: UPLO
    differs: type
    convert: '''U'' if upper else ''L'''
    set: '''U'''
    note:
      zh: 是否读取上三角，而不是下三角。
      en: Whether the upper triangle is read, and not the lower.
prose:
  zh: 只需要特征值时，改用 `paddle.linalg.eigvalsh` 更快。
  en: Where only the eigenvalues are needed, `paddle.linalg.eigvalsh` is faster.
examples:
  - for: [upper]
    setup: a = torch.tensor([[2.0, 1.0], [1.0, 3.0]])
    torch: values, vectors = a.symeig(eigenvectors=True)
    paddle: values, vectors = paddle.linalg.eigh(a, UPLO='U')
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
  - title:
      zh: 旧写法 `a.symeig(eigenvectors=True)`
      en: Formerly `a.symeig(eigenvectors=True)`
    setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
    torch: |-
      values, vectors = torch.linalg.eigh(a, UPLO='U')
      result = values, vectors.abs()
    paddle: |-
      values, vectors = paddle.linalg.eigh(a, UPLO='U')
      result = values, vectors.abs()
  - title:
      zh: 旧写法 `a.symeig()[0]`
      en: Formerly `a.symeig()[0]`
    setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
    torch: result = torch.linalg.eigvalsh(a, UPLO='U')
    paddle: result = paddle.linalg.eigvalsh(a, UPLO='U')
caveats:
  - note:
      zh: "`symeig` 默认读取上三角，Paddle 和取代它的 `torch.linalg.eigh` 默认读取下三角。请把 `upper=True`（默认）写成 `UPLO='U'`。"
      en: "`symeig` read the upper triangle by default; Paddle and its successor `torch.linalg.eigh` read the lower. Write `upper=True`, the default, as `UPLO='U'`."
    markdown: false
    when:
      torch: absent
