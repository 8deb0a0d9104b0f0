api: torch.linalg.qr
description:
  zh: QR 分解：正交矩阵 Q 乘以上三角矩阵 R。
  en: The QR factorisation, into an orthogonal Q and an upper triangular R.
signature: (A, mode='reduced', *, out=None)
paddle:
  api: paddle.linalg.qr
  signature: (x, mode='reduced', name=None)
recipe: (paddle.empty([0], dtype=A.dtype), paddle.linalg.qr(A, 'r')) if mode == 'r' else paddle.linalg.qr(A, mode)
params:
  - torch: A
    paddle: x
    note:
      zh: 要分解的矩阵，可以带批量维。
      en: The matrix to factorise, or a batch of them.
  - torch: mode
    paddle: mode
    note:
      zh: "`'reduced'` 给出精简的 Q，`'complete'` 给出方阵 Q，`'r'` 只求 R。取 `'r'` 时 PyTorch 仍返回元组（Q 为空），Paddle 只返回 R，不能解包。"
      en: "`'reduced'` gives a thin Q, `'complete'` a square Q, and `'r'` only R. With `'r'`, PyTorch still returns a tuple, with an empty Q, while Paddle returns R alone, not to be unpacked."
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(Q, R)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(Q, R)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [returns]
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      qr = torch.linalg.qr(a)
      result = qr.Q, qr.R
    paddle: |-
      qr = paddle.linalg.qr(a)
      result = qr[0], qr[1]
  - title:
      zh: 只求 R
      en: R alone
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      _, r = torch.linalg.qr(a, mode='r')
      result = r
    paddle: result = paddle.linalg.qr(a, mode='r')
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = [torch.zeros(2, 2), torch.zeros(2, 2)]
    torch: result = torch.linalg.qr(x, out=out)
    paddle: result = [paddle.assign(part, place) for part, place in zip(paddle.linalg.qr(x), out)]
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
  compare: magnitude
caveats:
  - shared: one_factor_gradient_crash
    note:
      zh: 只用到 Q 和 R 中的一个时，Paddle 在 CPU 上反向传播会使进程因段错误退出。
      en: When only one of Q and R is used, Paddle’s backward pass on a CPU kills the process with a segmentation fault.
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4.0, 1.0], [2.0, 3.0]], requires_grad=True)
      torch: |-
        y = torch.linalg.qr(a)[0]
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.qr(a)[0]
        y.sin().sum().backward()
        result = a.grad
    fix:
      result: tied_factors(result)
  - shared: plain_tuple_result
    example:
      setup: a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      torch: result = torch.linalg.qr(a).R
      paddle: result = paddle.linalg.qr(a).R
    remedy: result = paddle.linalg.qr(a)[1]
    markdown: false
  - shared: non_finite_spread
    example:
      torch: torch.linalg.qr(torch.tensor([[1.0, float('inf')], [3.0, -1.0], [0.5, 4.0]]))
      paddle: paddle.linalg.qr(paddle.to_tensor([[1.0, float('inf')], [3.0, -1.0], [0.5, 4.0]]), 'reduced')
  - shared: singular_factors_differ
    if: (torch.linalg.matrix_rank(A) < min(A.shape[-2:])).any()
    example:
      torch: torch.linalg.qr(torch.tensor([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]))
      paddle: paddle.linalg.qr(paddle.to_tensor([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]), 'reduced')
  - note:
      zh: 元素的平方溢出时（float32 下约从 `1e19` 起），Paddle 给出 NaN 和无穷大，PyTorch 仍是有限值。
      en: When the squares of the elements overflow, from about `1e19` in float32, Paddle gives NaN and infinities where PyTorch stays finite.
    inputs: [large]
    example:
      torch: torch.linalg.qr(torch.tensor([[-2e+20], [3e+20]]))
      paddle: paddle.linalg.qr(paddle.to_tensor([[-2e+20], [3e+20]]), 'reduced')
