api: torch.eig
description:
  zh: 一般方阵的特征分解；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The eigendecomposition of a general square matrix. Current PyTorch has removed it; this page is for old code.
signature: (input, eigenvectors=False)
prose:
  zh: 旧函数返回实数 Tensor，把特征值的实部和虚部排成两列。`paddle.linalg.eig` 总是返回复数的特征值和特征向量，也没有 `eigenvectors` 参数；用 `paddle.as_real` 可以得到旧的两列。
  en: The old function returned real tensors, with the eigenvalues' real and imaginary parts as two columns. `paddle.linalg.eig` always returns complex eigenvalues and eigenvectors, and has no `eigenvectors`; `paddle.as_real` gives the old two columns.
examples:
  - setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
    torch: result = torch.eig(a)[0]
    paddle: result = paddle.as_real(paddle.linalg.eig(a)[0])
    skip:
      zh: 新版 PyTorch 已移除此 API。
      en: Current PyTorch no longer has this API.
  - title:
      zh: 用取代它的函数核对
      en: Checked with its successor
    setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
    torch: result = torch.view_as_real(torch.linalg.eig(a)[0])
    paddle: result = paddle.as_real(paddle.linalg.eig(a)[0])
caveats:
  - note:
      zh: 在新版 PyTorch 中核对结果时，请用取代它的 `torch.linalg.eig`；旧的调用只会报错。
      en: To check results in current PyTorch, use its successor, `torch.linalg.eig`; the old call only raises.
    when:
      torch: absent
