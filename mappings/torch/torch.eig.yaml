api: torch.eig
description:
  zh: 一般方阵的特征分解；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The eigendecomposition of a general square matrix. Current PyTorch has removed it; this page is for old code.
signature: (input, eigenvectors=False)
paddle:
  api: paddle.linalg.eig
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要分解的方阵。
      en: The square matrix to decompose.
  - torch: eigenvectors
    action: drop
    note:
      zh: 是否计算特征向量；Paddle 总会计算。
      en: Whether eigenvectors are computed; Paddle always computes them.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回实数 Tensor，把特征值的实部和虚部排成两列；Paddle 的特征值和特征向量都是复数，用 `paddle.as_real` 可以得到旧的两列。
    en: PyTorch returns real tensors, with the eigenvalues' real and imaginary parts as two columns; Paddle's eigenvalues and eigenvectors are complex, and `paddle.as_real` gives the old columns.
examples:
  - for: [returns]
    setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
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
