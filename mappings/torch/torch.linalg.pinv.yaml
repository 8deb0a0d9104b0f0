api: torch.linalg.pinv
description:
  zh: 矩阵的 Moore-Penrose 伪逆。
  en: The Moore-Penrose pseudo-inverse of a matrix.
signature: (input, *, atol=None, rtol=None, hermitian=False, out=None)
paddle:
  api: paddle.linalg.pinv
  signature: (x, rcond=1e-15, hermitian=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 矩阵，可以带批量维。
      en: A matrix, or a batch of them.
  - torch: atol
    action: rewrite
    note:
      zh: 不超过这个绝对阈值的奇异值视为 0。
      en: Singular values up to this absolute threshold count as 0.
  - torch: rtol
    paddle: rcond
    note:
      zh: 相对于最大奇异值的阈值。原代码给出它时照传。
      en: The threshold relative to the largest singular value. Pass it on where the source gives it.
    set: max(input.shape[-2:]) * paddle.finfo(input.dtype).eps
    convert: (max(input.shape[-2:]) * paddle.finfo(input.dtype).eps if rtol is None else rtol) if atol is None else (atol / paddle.linalg.svdvals(input)[..., :1]).clip(min=rtol or 0.0)
  - torch: hermitian
    paddle: hermitian
    note:
      zh: 是否把输入当作对称或厄米矩阵，只读取下三角。
      en: Whether to take the input as symmetric or Hermitian and read only its lower triangle.
  - torch: out
examples:
  - for: [rtol]
    setup: a = torch.arange(1.0, 13.0).reshape(4, 3)
    torch: result = torch.linalg.pinv(a)
    paddle: result = paddle.linalg.pinv(a, rcond=max(a.shape[-2:]) * paddle.finfo(a.dtype).eps)
  - for: [atol]
    setup: a = torch.arange(1.0, 13.0).reshape(4, 3)
    torch: result = torch.linalg.pinv(a, atol=2.0)
    paddle: |-
      largest = paddle.linalg.svdvals(a)[..., :1]
      result = paddle.linalg.pinv(a, rcond=2.0 / largest)
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.empty(2, 2)
    torch: result = torch.linalg.pinv(x, out=out)
    paddle: |-
      rcond = max(x.shape[-2:]) * paddle.finfo(x.dtype).eps
      result = paddle.assign(paddle.linalg.pinv(x, rcond), out)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
overloads:
  - signature: (input, rcond, hermitian=False, *, out=None)
    paddle:
      api: paddle.linalg.pinv
      signature: (x, rcond=1e-15, hermitian=False, name=None)
    params:
      - torch: input
        paddle: x
        note:
          zh: 矩阵，可以带批量维。
          en: A matrix, or a batch of them.
      - torch: rcond
        paddle: rcond
        note:
          zh: 低于最大奇异值这一倍数的奇异值视为 0。
          en: Singular values below this multiple of the largest count as 0.
      - torch: hermitian
        paddle: hermitian
        note:
          zh: 是否把输入当作对称或厄米矩阵，只读取下三角。
          en: Whether to take the input as symmetric or Hermitian and read only its lower triangle.
      - torch: out
    examples:
      - for: [out]
        setup: |-
          a = torch.arange(1.0, 13.0).reshape(4, 3)
          out = torch.empty(3, 4)
        torch: result = torch.linalg.pinv(a, 1e-4, out=out)
        paddle: result = paddle.assign(paddle.linalg.pinv(a, 1e-4), out)
    probe:
      inputs:
        input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
        rcond: '0.0001'
caveats:
  - note:
      zh: 矩阵不满秩时，Paddle 默认的 `rcond=1e-15` 对 float32 来说太小：舍入误差被当作奇异值取倒数，结果极大，且不报错。请按参数表传入 `rcond`。
      en: 'For a rank-deficient matrix, Paddle’s default `rcond=1e-15` is too small for float32: rounding error is inverted as a singular value, giving huge values with no error. Pass `rcond` as the table says.'
    if: rtol is None and rcond is None
    inputs: [boundary]
    example:
      setup: a = torch.arange(1.0, 13.0).reshape(4, 3)
      torch: result = torch.linalg.pinv(a)
      paddle: result = paddle.linalg.pinv(a)
    avoided: true
    markdown: true
  - shared: conjugate_pseudo_inverse
    if: not hermitian
    example:
      setup: a = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
      torch: result = torch.linalg.pinv(a)
      paddle: result = paddle.linalg.pinv(a)
  - shared: rank_deficient_gradient
    example:
      setup: a = torch.tensor([[1.0, 0.0], [2.0, 0.0]], requires_grad=True)
      torch: |-
        y = torch.linalg.pinv(a)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.pinv(a)
        y.sin().sum().backward()
        result = a.grad
