api: torch.eig
description:
  zh: 一般方阵的特征分解；已从 PyTorch 移除。
  en: The eigendecomposition of a general square matrix; removed from PyTorch.
signature: (input, eigenvectors=False)
examples:
  - title:
      zh: 旧写法 `torch.eig(a)[0]`
      en: Formerly `torch.eig(a)[0]`
    setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
    torch: result = torch.view_as_real(torch.linalg.eig(a)[0])
    paddle: result = paddle.as_real(paddle.linalg.eig(a)[0])
caveats:
  - note:
      zh: PyTorch 已移除它，调用只会报错，示例的 PyTorch 一侧用的是取代它的 `torch.linalg.eig`。旧函数把特征值的实部和虚部排成两列，新函数和 Paddle 则返回复数。
      en: PyTorch has dropped it, and calling it only raises, so the examples’ PyTorch halves use its successor, `torch.linalg.eig`. The old function gave the eigenvalues’ real and imaginary parts as two columns; the new one and Paddle return complex numbers.
    when:
      torch: absent
