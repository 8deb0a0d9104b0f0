api: torch.symeig
description:
  zh: 对称矩阵的特征分解；已从 PyTorch 移除。
  en: The eigendecomposition of a symmetric matrix; removed from PyTorch.
signature: (input, eigenvectors=False, upper=True)
examples:
  - title:
      zh: 旧写法 `torch.symeig(a, eigenvectors=True)`
      en: Formerly `torch.symeig(a, eigenvectors=True)`
    setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
    torch: |-
      values, vectors = torch.linalg.eigh(a, UPLO='U')
      result = values, vectors.abs()
    paddle: |-
      values, vectors = paddle.linalg.eigh(a, UPLO='U')
      result = values, vectors.abs()
  - title:
      zh: 旧写法 `torch.symeig(a)[0]`
      en: Formerly `torch.symeig(a)[0]`
    setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
    torch: result = torch.linalg.eigvalsh(a, UPLO='U')
    paddle: result = paddle.linalg.eigvalsh(a, UPLO='U')
caveats:
  - note:
      zh: PyTorch 已移除它，旧写法 `torch.symeig(a)` 只会报错，示例改用 `torch.linalg.eigh`。旧函数默认读取上三角，新函数和 Paddle 默认读取下三角，所以要传入 `UPLO='U'`。
      en: PyTorch has dropped it and the old `torch.symeig(a)` only raises, so the examples use `torch.linalg.eigh`. The old function read the upper triangle by default, and the new one and Paddle read the lower, so pass `UPLO='U'`.
    when:
      torch: absent
