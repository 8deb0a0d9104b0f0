api: torch.linalg.svd
description:
  zh: 奇异值分解 `A = U @ diag(S) @ Vh`。
  en: The singular value decomposition `A = U @ diag(S) @ Vh`.
signature: (A, full_matrices=True, *, driver=None, out=None)
paddle:
  api: paddle.linalg.svd
  signature: (x, full_matrices=False, name=None, *, out=None)
recipe: paddle.linalg.svd(A, full_matrices)
params:
  - torch: A
    paddle: x
    note:
      zh: 要分解的矩阵，可以带批量维。
      en: The matrix to factorise, or a batch of them.
  - torch: full_matrices
    paddle: full_matrices
    note:
      zh: U 和 Vh 是否取完整的方阵，而不是只保留 `min(m, n)` 个奇异向量。
      en: Whether U and Vh are square, instead of keeping only `min(m, n)` singular vectors.
    set: 'True'
  - torch: driver
    action: drop
    note:
      zh: CUDA 上选用的 cuSOLVER 算法，只影响速度和精度。
      en: The cuSOLVER algorithm used on CUDA, which affects only speed and accuracy.
  - torch: out
    paddle: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(U, S, Vh)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(U, S, Vh)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [full_matrices, returns]
    title:
      zh: 完整的分解，按位置解包
      en: The full factorisation, unpacked by position
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      svd = torch.linalg.svd(a)
      result = (svd.U[:, :2] * svd.S) @ svd.Vh
    paddle: |-
      u, s, vh = paddle.linalg.svd(a, full_matrices=True)
      result = (u[:, :2] * s) @ vh
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
  compare: magnitude
caveats:
  - shared: singular_vector_signs
  - shared: plain_tuple_result
    example:
      setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      torch: result = torch.linalg.svd(a).S
      paddle: result = paddle.linalg.svd(a).S
    remedy: result = paddle.linalg.svd(a)[1]
    markdown: false
  - shared: non_finite_spread
    example:
      torch: torch.linalg.svd(torch.tensor([[1.0, float('inf')], [3.0, -1.0], [0.5, 4.0]]))
      paddle: paddle.linalg.svd(paddle.to_tensor([[1.0, float('inf')], [3.0, -1.0], [0.5, 4.0]]), True)
