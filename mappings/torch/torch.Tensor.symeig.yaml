api: torch.Tensor.symeig
description:
  zh: 对称矩阵的特征分解；已从 PyTorch 移除，调用只会报错。
  en: The eigendecomposition of a symmetric matrix; removed from PyTorch, where calling it only raises.
state: removable
reason:
  zh: 取代它的是 `torch.linalg.eigh` 和 `torch.linalg.eigvalsh`，旧代码中的调用要改写成 Paddle 的同名函数。旧函数默认读取上三角，新函数默认读取下三角，所以要传入 `UPLO='U'`。
  en: "`torch.linalg.eigh` and `torch.linalg.eigvalsh` replace it, so rewrite old calls with the Paddle functions of those names. The old function read the upper triangle by default and the new ones read the lower, so pass `UPLO='U'`."
alternatives:
  - api: paddle.linalg.eigh
    note:
      zh: "`eigenvectors=True` 时写成 `values, vectors = paddle.linalg.eigh(a, UPLO='U')`。"
      en: With `eigenvectors=True`, write `values, vectors = paddle.linalg.eigh(a, UPLO='U')`.
  - api: paddle.linalg.eigvalsh
    note:
      zh: 只求特征值时写成 `values = paddle.linalg.eigvalsh(a, UPLO='U')`。
      en: For eigenvalues alone, write `values = paddle.linalg.eigvalsh(a, UPLO='U')`.
