api: torch.linalg.lu
description:
  zh: LU 分解，分别返回置换矩阵 P、下三角 L 和上三角 U。
  en: An LU factorisation, as the permutation P, the lower L and the upper U.
signature: (A, *, pivot=True, out=None)
recipe: paddle.linalg.lu_unpack(*paddle.linalg.lu(A))
prose:
  zh: 同名的 `paddle.linalg.lu` 返回合存的 LU 和主元，要再用 `lu_unpack` 展开；只为随后调用 `lu_solve` 时可以不展开。
  en: '`paddle.linalg.lu` returns the packed LU and the pivots, so unpack them with `lu_unpack`. For a later `lu_solve` they can stay packed.'
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: result = torch.linalg.lu(a)
    paddle: result = paddle.linalg.lu_unpack(*paddle.linalg.lu(a))
  - title:
      zh: 写入 `out`
      en: Writing into `out`
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      out = [torch.zeros_like(part) for part in torch.linalg.lu(a)]
    torch: result = torch.linalg.lu(a, out=out)
    paddle: |-
      parts = paddle.linalg.lu_unpack(*paddle.linalg.lu(a))
      result = [paddle.assign(part, place) for part, place in zip(parts, out)]
caveats:
  - note:
      zh: 同名的 `paddle.linalg.lu` 对应的是 `torch.linalg.lu_factor`，返回合存的 LU 和主元；要再用 `lu_unpack` 展开。
      en: The same-named `paddle.linalg.lu` matches `torch.linalg.lu_factor`. It returns the packed LU and pivots, so expand them with `lu_unpack`.
    namesake: paddle.linalg.lu
    example:
      setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      torch: result = torch.linalg.lu(a)
      paddle: result = paddle.linalg.lu(a)
    remedy: paddle.linalg.lu_unpack(*paddle.linalg.lu(a))
  - note:
      zh: 只用到 L 和 U 中的一个时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。
      en: When only one of L and U is used, Paddle’s backward pass on a CPU kills the process with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4.0, 1.0], [2.0, 3.0]], requires_grad=True)
      torch: |-
        y = torch.linalg.lu(a)[2]
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.lu_unpack(*paddle.linalg.lu(a))[2]
        y.sin().sum().backward()
        result = a.grad
    fix:
      result: tied_factors(result)
  - shared: plain_tuple_result
    note:
      zh: '`lu_unpack` 返回普通元组，读取 `.P`、`.L` 或 `.U` 会报错。请改为解包或用下标。'
      en: '`lu_unpack` returns a plain tuple, so reading `.P`, `.L` or `.U` raises. Unpack or index it.'
    example:
      setup: x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
      torch: torch.linalg.lu(x).P
      paddle: paddle.linalg.lu_unpack(*paddle.linalg.lu(x)).P
    remedy: paddle.linalg.lu_unpack(*paddle.linalg.lu(x))[0]
  - shared: other_pivots
    example:
      setup: a = torch.tensor([[-0.442+0.142j, 1.114-1.414j, -1.33+1.03j], [-0.662+0.362j, 0.894-1.194j, -1.55+1.25j], [-0.882+0.582j, 0.674-0.974j, -1.77+1.47j], [-1.102+0.802j, 0.454-0.754j, -1.99+1.69j]])
      torch: result = torch.linalg.lu(a)[1].abs()
      paddle: result = paddle.linalg.lu_unpack(*paddle.linalg.lu(a))[1].abs()
