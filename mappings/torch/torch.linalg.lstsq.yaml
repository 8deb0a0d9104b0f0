api: torch.linalg.lstsq
description:
  zh: 线性方程组的最小二乘解。
  en: The least-squares solution of a linear system.
signature: (input, b, rcond=None, *, driver=None, out=None)
paddle:
  api: paddle.linalg.lstsq
  signature: (x, y, rcond=None, driver=None, name=None)
recipe: paddle.linalg.lstsq(input, b, rcond=rcond, driver=driver)
params:
  - torch: input
    paddle: x
    note:
      zh: 系数矩阵，形状为 `(*, m, n)`。
      en: The coefficient matrix, of shape `(*, m, n)`.
  - torch: b
    paddle: y
    note:
      zh: 右端项，形状为 `(*, m, k)`。
      en: The right-hand sides, of shape `(*, m, k)`.
  - torch: rcond
    paddle: rcond
    note:
      zh: 判定有效秩的阈值：低于最大奇异值这一倍数的奇异值视为 0。
      en: 'The cut-off for the effective rank: singular values below this multiple of the largest count as 0.'
  - torch: driver
    paddle: driver
    note:
      zh: 所用的 LAPACK 例程；CPU 上默认为 `'gelsy'`，它不给出残差和奇异值。
      en: The LAPACK routine. The default on a CPU is `'gelsy'`, which gives no residuals or singular values.
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(solution, residuals, rank, singular_values)`；Paddle 返回顺序相同的普通元组，其中的秩是 int32 而不是 int64。
    en: PyTorch returns the named tuple `(solution, residuals, rank, singular_values)`. Paddle returns a plain tuple in the same order, with the rank as int32 instead of int64.
examples:
  - for: [returns]
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      b = torch.tensor([[1.0], [2.0], [4.0]])
    torch: result = torch.linalg.lstsq(a, b).solution
    paddle: result = paddle.linalg.lstsq(a, b)[0]
  - for: [out]
    note:
      zh: 示例用 `driver='gelsd'`，四个结果才都不为空。
      en: The example has `driver='gelsd'` so that none of the four results is empty.
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      b = torch.tensor([[1.0], [2.0], [4.0]])
      out = [torch.empty(2, 1), torch.empty(1), torch.empty((), dtype=torch.int64), torch.empty(2)]
    torch: result = torch.linalg.lstsq(a, b, driver='gelsd', out=out)
    paddle: |-
      parts = paddle.linalg.lstsq(a, b, driver='gelsd')
      result = [paddle.assign(part.astype(place.dtype), place) for part, place in zip(parts, out)]
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    b: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
caveats:
  - note:
      zh: 右端项是一维 Tensor 时 Paddle 会报错。
      en: When the right-hand side is 1-D, Paddle raises.
    if: b.ndim == 1
    example:
      setup: |-
        a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
        b = torch.tensor([1.0, 2.0, 4.0])
      torch: result = torch.linalg.lstsq(a, b)[0]
      paddle: result = paddle.linalg.lstsq(a, b)[0]
    fix:
      call: lstsq_like_torch
  - note:
      zh: 输入需要梯度时，Paddle 的解不带梯度，也不报错。
      en: When an input needs a gradient, Paddle’s solution carries none, and nothing raises.
    inputs: [gradient]
    example:
      setup: |-
        a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]], requires_grad=True)
        b = torch.tensor([[1.0], [2.0], [4.0]])
      torch: |-
        y = torch.linalg.lstsq(a, b)[0]
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.lstsq(a, b)[0]
        y.sin().sum().backward()
        result = a.grad
    fix:
      call: lstsq_like_torch
  - shared: plain_tuple_result
    example:
      setup: x = torch.tensor([[2.0, 0.0], [0.0, 3.0]])
      torch: torch.linalg.lstsq(x, x).solution
      paddle: paddle.linalg.lstsq(x, x).solution
    remedy: paddle.linalg.lstsq(x, x)[0]
    markdown: false
  - shared: non_finite_spread
    example:
      torch: torch.linalg.lstsq(torch.tensor([[1.0, float('inf')]]), torch.tensor([[1.0]]))
      paddle: paddle.linalg.lstsq(paddle.to_tensor([[1.0, float('inf')]]), paddle.to_tensor([[1.0]]))
