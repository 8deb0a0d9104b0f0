api: torch.linalg.eig
description:
  zh: 一般方阵的特征值和特征向量，均为复数。
  en: The eigenvalues and eigenvectors of a general square matrix, as complex numbers.
signature: (input, *, out=None)
paddle:
  api: paddle.linalg.eig
  signature: (x, name=None)
recipe: paddle.linalg.eig(input)
params:
  - torch: input
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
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
    torch: result = torch.linalg.eig(a).eigenvalues
    paddle: result = paddle.linalg.eig(a)[0]
  - for: [returns]
    setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: |-
      eig = torch.linalg.eig(a)
      result = (eig.eigenvectors * eig.eigenvalues) @ torch.linalg.inv(eig.eigenvectors)
    paddle: |-
      values, vectors = paddle.linalg.eig(a)
      result = (vectors * values) @ paddle.linalg.inv(vectors)
    title:
      zh: 由分解的结果重构矩阵
      en: Rebuilding a matrix from the decomposition
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      values = torch.zeros(2, dtype=torch.complex64)
      vectors = torch.zeros(2, 2, dtype=torch.complex64)
    torch: result = torch.linalg.eig(x, out=(values, vectors))
    paddle: |-
      parts = paddle.linalg.eig(x)
      result = paddle.assign(parts[0], values), paddle.assign(parts[1], vectors)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
  compare: magnitude
caveats:
  - note:
      zh: 特征向量只确定到符号（复数时为相位），两个框架可能取得不同；核对时应比较重构出的矩阵。
      en: Eigenvectors are defined only up to sign, or phase if complex, and the frameworks may choose differently. Compare the reconstructed matrix.
    inputs: [later-use]
    usual: true
  - shared: plain_tuple_result
    markdown: false
    example:
      setup: x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
      torch: torch.linalg.eig(x).eigenvalues
      paddle: paddle.linalg.eig(x).eigenvalues
    remedy: paddle.linalg.eig(x)[0]
