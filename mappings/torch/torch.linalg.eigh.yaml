api: torch.linalg.eigh
description:
  zh: 对称或厄米矩阵的特征值（升序）和特征向量。
  en: The eigenvalues, ascending, and eigenvectors of a symmetric or Hermitian matrix.
signature: (input, UPLO='L', *, out=None)
paddle:
  api: paddle.linalg.eigh
  signature: (x, UPLO='L', name=None)
recipe: paddle.linalg.eigh(input, UPLO=UPLO)
params:
  - torch: input
    paddle: x
    note:
      zh: 实对称或复厄米矩阵，可以带批量维。
      en: A real symmetric or complex Hermitian matrix, or a batch of them.
  - torch: UPLO
    paddle: UPLO
    note:
      zh: 读取哪一半三角：`'L'` 为下三角，`'U'` 为上三角。
      en: "Which triangle is read: `'L'` for the lower, `'U'` for the upper."
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(eigenvalues, eigenvectors)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(eigenvalues, eigenvectors)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [returns]
    title:
      zh: '`eigenvalues` 改为 `[0]`，`eigenvectors` 改为 `[1]`'
      en: '`eigenvalues` becomes `[0]`, and `eigenvectors` `[1]`'
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: result = torch.linalg.eigh(a).eigenvalues
    paddle: result = paddle.linalg.eigh(a)[0]
  - for: [returns]
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: |-
      eig = torch.linalg.eigh(a)
      result = (eig.eigenvectors * eig.eigenvalues.sqrt()) @ eig.eigenvectors.mT
    paddle: |-
      values, vectors = paddle.linalg.eigh(a)
      result = (vectors * values.sqrt()) @ vectors.mT
    title:
      zh: 由分解的结果重构矩阵
      en: Rebuilding a matrix from the decomposition
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      values = torch.zeros(2)
      vectors = torch.zeros(2, 2)
    torch: result = torch.linalg.eigh(x, out=(values, vectors))
    paddle: |-
      parts = paddle.linalg.eigh(x)
      result = paddle.assign(parts[0], values), paddle.assign(parts[1], vectors)
probe:
  inputs:
    input: torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])
  compare: magnitude
caveats:
  - note:
      zh: 特征向量只确定到符号（复数时为相位），两个框架可能取得不同；核对时应比较重构出的矩阵。
      en: Eigenvectors are defined only up to sign, or phase if complex, and the frameworks may choose differently. Compare the reconstructed matrix.
    inputs: [later-use]
    usual: true
  - shared: plain_tuple_result
    example:
      setup: x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
      torch: torch.linalg.eigh(x).eigenvalues
      paddle: paddle.linalg.eigh(x).eigenvalues
    remedy: paddle.linalg.eigh(x)[0]
    markdown: false
  - shared: batched_eigenvalue_gradient
    example:
      setup: x = torch.tensor([[[4.0, 1.0], [1.0, 3.0]], [[2.0, 0.5], [0.5, 1.5]]], requires_grad=True)
      torch: |-
        w, v = torch.linalg.eigh(x)
        ((v * w.unsqueeze(-2)) @ v.mT).sin().sum().backward()
        result = x.grad
      paddle: |-
        w, v = paddle.linalg.eigh(x)
        ((v * w.unsqueeze(-2)) @ v.mT).sin().sum().backward()
        result = x.grad
