api: torch.lu_unpack
description:
  zh: 把紧凑形式的 LU 分解展开成 P、L、U 三个矩阵。
  en: Expands a compact LU factorisation into the matrices P, L and U.
signature: (LU_data, LU_pivots, unpack_data=True, unpack_pivots=True, *, out=None)
paddle:
  api: paddle.linalg.lu_unpack
  signature: (x, y, unpack_ludata=True, unpack_pivots=True, name=None)
recipe: paddle.linalg.lu_unpack(LU_data, LU_pivots, unpack_ludata=unpack_data, unpack_pivots=unpack_pivots)
params:
  - torch: LU_data
    paddle: x
    note:
      zh: '`lu_factor` 得到的合存的 L 和 U。'
      en: The packed L and U from `lu_factor`.
  - torch: LU_pivots
    paddle: y
    note:
      zh: '`lu_factor` 得到的主元，从 1 开始编号。'
      en: The pivots from `lu_factor`, counted from 1.
  - torch: unpack_data
    paddle: unpack_ludata
    note:
      zh: 是否展开 L 和 U。
      en: Whether to expand L and U.
  - torch: unpack_pivots
    paddle: unpack_pivots
    note:
      zh: 是否把主元展开成置换矩阵 P。
      en: Whether to expand the pivots into the permutation matrix P.
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(P, L, U)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(P, L, U)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [returns]
    setup: lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
    torch: |-
      parts = torch.lu_unpack(lu, pivots)
      result = parts.P, parts.L, parts.U
    paddle: result = paddle.linalg.lu_unpack(lu, pivots)
  - for: [out]
    setup: |-
      lu, pivots = torch.linalg.lu_factor(torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
      out = [torch.empty(2, 2), torch.empty(2, 2), torch.empty(2, 2)]
    torch: result = torch.lu_unpack(lu, pivots, out=out)
    paddle: |-
      parts = paddle.linalg.lu_unpack(lu, pivots)
      result = [paddle.assign(part, place) for part, place in zip(parts, out)]
probe:
  calls:
    - torch.lu_unpack(torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]), torch.tensor([2, 3, 3], dtype=torch.int32))
  inputs:
    LU_data: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[0]
    LU_pivots: torch.linalg.lu_factor(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[1]
  fixed: LU_pivots
caveats:
  - note:
      zh: 只用到 L 和 U 中的一个时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。
      en: When only one of L and U is used, Paddle’s backward pass on a CPU kills the process with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4.0, 1.0], [2.0, 3.0]], requires_grad=True)
      torch: |-
        y = torch.lu_unpack(*torch.linalg.lu_factor(a))[2]
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.lu_unpack(*paddle.linalg.lu(a))[2]
        y.sin().sum().backward()
        result = a.grad
    fix:
      result: tied_factors(result)
  - shared: plain_tuple_result
    example:
      setup: |-
        x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
        pivots = torch.tensor([1, 2], dtype=torch.int32)
      torch: torch.lu_unpack(x, pivots).P
      paddle: paddle.linalg.lu_unpack(x, pivots).P
    remedy: paddle.linalg.lu_unpack(x, pivots)[0]
    markdown: false
  - note:
      zh: 对于没有解出的因子，PyTorch 返回空 Tensor，Paddle 返回未初始化的 Tensor，用它计算会报错。
      en: For a factor that is not unpacked PyTorch returns an empty tensor, and Paddle an uninitialised one, which raises when computed with.
    if: not (unpack_data and unpack_pivots)
    example:
      setup: |-
        x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
        pivots = torch.tensor([1, 2], dtype=torch.int32)
      torch: result = torch.lu_unpack(x, pivots, unpack_pivots=False)[0].sum()
      paddle: result = paddle.linalg.lu_unpack(x, pivots, unpack_pivots=False)[0].sum()
    fix:
      result: with_empty_for_skipped(result)
