api: torch.linalg.lu_factor
description:
  zh: 紧凑形式的 LU 分解：合存的 L、U 和从 1 开始编号的主元。
  en: 'A compact LU factorisation: L and U packed together, and pivots counted from 1.'
signature: (A, *, pivot=True, out=None)
paddle:
  api: paddle.linalg.lu
  signature: (x, pivot=True, get_infos=False, name=None)
recipe: paddle.linalg.lu(A, pivot=pivot)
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
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
  - paddle: get_infos
    note:
      zh: 是否多返回一个 `info`，非零表示 U 的对角线上有 0。
      en: Whether to return `info` too, which is non-zero if U has a zero on its diagonal.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(LU, pivots)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(LU, pivots)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [returns]
    setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: |-
      factors = torch.linalg.lu_factor(a)
      result = factors.LU, factors.pivots
    paddle: |-
      factors = paddle.linalg.lu(a)
      result = factors[0], factors[1]
  - for: [out]
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      out = [torch.empty(2, 2), torch.empty(2, dtype=torch.int32)]
    torch: result = torch.linalg.lu_factor(a, out=out)
    paddle: |-
      parts = paddle.linalg.lu(a)
      result = [paddle.assign(part, place) for part, place in zip(parts, out)]
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
caveats:
  - note:
      zh: 矩阵奇异时 PyTorch 抛异常，Paddle 照常返回；要发现这种情况，请传入 `get_infos=True` 并检查 `info`。
      en: PyTorch raises on a singular matrix and Paddle returns as usual. To notice it, pass `get_infos=True` and check `info`.
    if: (torch.linalg.det(A) == 0).any()
    inputs: [boundary]
    example:
      setup: a = torch.tensor([[1.0, 2.0], [2.0, 4.0]])
      torch: result = torch.linalg.lu_factor(a)
      paddle: result = paddle.linalg.lu(a)
  - shared: plain_tuple_result
    example:
      setup: x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
      torch: torch.linalg.lu_factor(x).LU
      paddle: paddle.linalg.lu(x).LU
    remedy: paddle.linalg.lu(x)[0]
    markdown: false
  - shared: other_pivots
    example:
      setup: a = torch.tensor([[-0.442+0.142j, 1.114-1.414j, -1.33+1.03j], [-0.662+0.362j, 0.894-1.194j, -1.55+1.25j], [-0.882+0.582j, 0.674-0.974j, -1.77+1.47j], [-1.102+0.802j, 0.454-0.754j, -1.99+1.69j]])
      torch: result = torch.linalg.lu_factor(a)[0].abs()
      paddle: result = paddle.linalg.lu(a)[0].abs()
