api: torch.Tensor.svd
description:
  zh: 奇异值分解 `A = U @ diag(S) @ V.mH`；已弃用。
  en: The singular value decomposition `A = U @ diag(S) @ V.mH`; deprecated.
signature: (some=True, compute_uv=True)
paddle:
  api: paddle.linalg.svd
  signature: (x, full_matrices=False, name=None, *, out=None)
recipe: '(lambda u, s, vh: (u, s, vh.mT.conj()))(*paddle.linalg.svd(self, not some))'
params:
  - torch: some
    paddle: full_matrices
    same_default: true
    note:
      zh: 为真时给出精简的分解，否则给出完整的方阵。
      en: True gives the reduced factorisation, false the full square factors.
    convert: not some
  - torch: compute_uv
    action: rewrite
    note:
      zh: 是否计算奇异向量；否则 U 和 V 全为 0。
      en: Whether to compute the singular vectors; otherwise U and V are zeros.
  - paddle: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果。
      en: A tuple of existing tensors that receive the results in turn.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(U, S, V)`；Paddle 返回普通元组 `(U, S, Vh)`，第三项是 V 的共轭转置。
    en: PyTorch returns the named tuple `(U, S, V)`. Paddle returns the plain tuple `(U, S, Vh)`, whose third item is the conjugate transpose of V.
examples:
  - for: [some, returns]
    title:
      zh: 完整的分解，并由 Vh 得到 V
      en: The full factorisation, with V from Vh
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      u, s, v = a.svd(some=False)
      result = (u[:, :2] * s) @ v.mT
    paddle: |-
      u, s, vh = paddle.linalg.svd(a, full_matrices=True)
      v = vh.mT.conj()
      result = (u[:, :2] * s) @ v.mT
  - for: [compute_uv]
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: result = a.svd(compute_uv=False).S
    paddle: result = paddle.linalg.svdvals(a)
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
  compare: magnitude
caveats:
  - note:
      zh: 行数不少于列数时 V 与 Vh 形状相同，把 Paddle 返回的 Vh 当作 V 不会报错，结果却是错的。请用 `vh.mT.conj()` 得到 V。
      en: With at least as many rows as columns, V and Vh have one shape, so taking Paddle’s Vh for V gives wrong values with no error. Get V with `vh.mT.conj()`.
    if: compute_uv
    example:
      setup: a = torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
      torch: |-
        u, s, v = a.svd()
        result = (u * s) @ v.mT
      paddle: |-
        u, s, v = paddle.linalg.svd(a)
        result = (u * s) @ v.mT
    avoided: true
  - shared: singular_vector_signs
    if: compute_uv
    usual: true
  - shared: plain_tuple_result
    example:
      setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      torch: result = a.svd().S
      paddle: result = paddle.linalg.svd(a).S
    remedy: result = paddle.linalg.svd(a)[1]
    markdown: false
