api: torch.linalg.solve_ex
description:
  zh: 求解线性方程组，系数矩阵奇异时不抛异常，而是在 `info` 中报告。
  en: Solves a linear system, reporting singularity in `info` instead of raising.
signature: (A, B, *, left=True, check_errors=False, out=None)
recipe: (paddle.linalg.solve(A, B, left), paddle.linalg.lu(A.detach(), get_infos=True)[2])
prose:
  zh: 只用到解时，改用 `paddle.linalg.solve`；它遇到奇异矩阵就抛异常，相当于 `check_errors=True`。需要 `info` 时，取 `paddle.linalg.lu(A, get_infos=True)[2]`，非零表示对应的矩阵奇异。
  en: Where only the solution is used, call `paddle.linalg.solve`; it raises on a singular matrix, like `check_errors=True`. For `info` take `paddle.linalg.lu(A, get_infos=True)[2]`, which is non-zero for each singular matrix.
examples:
  - title:
      zh: 只用到解
      en: Only the solution is used
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      b = torch.tensor([[1.0, 0.5], [2.0, -1.0]])
    torch: result = torch.linalg.solve_ex(a, b).result
    paddle: result = paddle.linalg.solve(a, b)
  - title:
      zh: 跳过批量中的奇异矩阵
      en: Skipping the singular matrices of a batch
    setup: |-
      a = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[1.0, 2.0], [2.0, 4.0]]])
      b = torch.randn(2, 2, 3)
    torch: |-
      x, info = torch.linalg.solve_ex(a, b)
      result = x[info == 0], info
    paddle: |-
      _, _, info = paddle.linalg.lu(a, get_infos=True)
      result = paddle.linalg.solve(a[info == 0], b[info == 0]), info
caveats:
  - shared: one_input_gradient_crash
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]])
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]], requires_grad=True)
      torch: |-
        y = torch.linalg.solve_ex(a, b)[0]
        y.sin().sum().backward()
        result = b.grad
      paddle: |-
        y = paddle.linalg.solve(a, b)
        y.sin().sum().backward()
        result = b.grad
    fix:
      arguments:
        A: all_recording([A, B])[0]
        B: all_recording([A, B])[1]
  - shared: plain_tuple_result
    note:
      zh: 按名字读取 `.result` 或 `.info` 时会报错：Paddle 没有这个具名元组。`paddle.linalg.solve` 的返回值就是解，直接使用即可。
      en: 'Reading `.result` or `.info` raises: Paddle has no such named tuple. What `paddle.linalg.solve` returns is the solution itself.'
  - shared: singular_matrix_raises
    example:
      setup: a, b = torch.tensor([[1.0, 2.0], [3.0, 6.0]]), torch.tensor([1.0, 2.0])
      torch: result = torch.linalg.solve_ex(a, b).info
      paddle: result = paddle.linalg.solve(a, b)
  - shared: empty_vector_sides
    example:
      torch: torch.linalg.solve_ex(torch.zeros([2, 0, 0]), torch.zeros([2, 0]))
      paddle: (paddle.linalg.solve(paddle.zeros([2, 0, 0]), paddle.zeros([2, 0]), True), paddle.linalg.lu(paddle.zeros([2, 0, 0]), get_infos=True)[2])
