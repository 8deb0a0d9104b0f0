api: torch.linalg.lu_factor_ex
description:
  zh: 紧凑形式的 LU 分解，矩阵奇异时在 `info` 中报告。
  en: A compact LU factorisation that reports a singular matrix in `info`.
signature: (A, *, pivot=True, check_errors=False, out=None)
paddle:
  api: paddle.linalg.lu
  signature: (x, pivot=True, get_infos=False, name=None)
recipe: paddle.linalg.lu(A, pivot=pivot, get_infos=True)
params:
  - torch: A
    paddle: x
    note:
      zh: 要分解的矩阵，可以带批量维。
      en: The matrix to factorise, or a batch of them.
  - torch: pivot
    paddle: pivot
    note:
      zh: 是否选主元；两个框架在 CPU 上都只支持 `True`。
      en: Whether to pivot; on a CPU both frameworks support only `True`.
  - torch: check_errors
    action: rewrite
    note:
      zh: '`info` 非零时是否抛异常。'
      en: Whether to raise if `info` is non-zero.
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
  - paddle: get_infos
    note:
      zh: 是否多返回一个 `info`，非零表示 U 的对角线上有 0。
      en: Whether to return `info` too, which is non-zero if U has a zero on its diagonal.
    set: 'True'
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(LU, pivots, info)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(LU, pivots, info)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [returns]
    setup: a = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[1.0, 2.0], [2.0, 4.0]]])
    torch: |-
      factors = torch.linalg.lu_factor_ex(a)
      result = factors.LU, factors.pivots, factors.info
    paddle: result = paddle.linalg.lu(a, get_infos=True)
  - for: [check_errors]
    title:
      zh: 矩阵奇异时抛出异常
      en: Raising for a singular matrix
    setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = torch.linalg.lu_factor_ex(a, check_errors=True)
    paddle: |-
      lu, pivots, info = paddle.linalg.lu(a, get_infos=True)
      if (info != 0).any():
          raise RuntimeError('the matrix is singular')
      result = lu, pivots, info
  - for: [out]
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      out = [torch.empty(2, 2), torch.empty(2, dtype=torch.int32), torch.empty((), dtype=torch.int32)]
    torch: result = torch.linalg.lu_factor_ex(a, out=out)
    paddle: |-
      parts = paddle.linalg.lu(a, get_infos=True)
      result = [paddle.assign(part, place) for part, place in zip(parts, out)]
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
caveats:
  - shared: plain_tuple_result
    example:
      setup: x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
      torch: torch.linalg.lu_factor_ex(x).LU
      paddle: paddle.linalg.lu(x, get_infos=True).LU
    remedy: paddle.linalg.lu(x, get_infos=True)[0]
    markdown: false
  - shared: other_pivots
    example:
      setup: a = torch.tensor([[-0.442+0.142j, 1.114-1.414j, -1.33+1.03j], [-0.662+0.362j, 0.894-1.194j, -1.55+1.25j], [-0.882+0.582j, 0.674-0.974j, -1.77+1.47j], [-1.102+0.802j, 0.454-0.754j, -1.99+1.69j]])
      torch: result = torch.linalg.lu_factor_ex(a)[0].abs()
      paddle: result = paddle.linalg.lu(a)[0].abs()
