api: torch.lu
description:
  zh: LU 分解，返回合存于一个矩阵的 L、U 和从 1 开始编号的主元；已弃用。
  en: An LU factorisation, as L and U packed in one matrix and pivots counted from 1; deprecated.
signature: (A, pivot=True, get_infos=False, out=None)
paddle:
  api: paddle.linalg.lu
  signature: (x, pivot=True, get_infos=False, name=None)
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
  - torch: get_infos
    paddle: get_infos
    note:
      zh: 是否多返回一个 `info`，非零表示 U 的对角线上有 0。
      en: Whether to return `info` too, which is non-zero if U has a zero on its diagonal.
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
examples:
  - for: [out]
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      out = [torch.empty(2, 2), torch.empty(2, dtype=torch.int32)]
    torch: result = torch.lu(a, out=out)
    paddle: |-
      parts = paddle.linalg.lu(a)
      result = [paddle.assign(part, place) for part, place in zip(parts, out)]
caveats:
  - shared: other_pivots
    example:
      setup: a = torch.tensor([[-0.442+0.142j, 1.114-1.414j, -1.33+1.03j], [-0.662+0.362j, 0.894-1.194j, -1.55+1.25j], [-0.882+0.582j, 0.674-0.974j, -1.77+1.47j], [-1.102+0.802j, 0.454-0.754j, -1.99+1.69j]])
      torch: result = torch.lu(a)[0].abs()
      paddle: result = paddle.linalg.lu(a)[0].abs()
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
