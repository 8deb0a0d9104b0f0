api: torch.Tensor.slogdet
description:
  zh: 行列式的符号，以及其绝对值的自然对数。
  en: The sign of a determinant and the natural logarithm of its magnitude.
signature: ()
paddle:
  api: paddle.compat.slogdet
  signature: (x, out=None)
prose:
  zh: Paddle 的同名方法把符号和对数堆叠成一个形状为 `(2, *)` 的 Tensor；`paddle.compat.slogdet` 才像 PyTorch 一样返回带 `.sign` 和 `.logabsdet` 的具名元组。
  en: Paddle's method of this name stacks the sign and the logarithm into one tensor of shape `(2, *)`. It is `paddle.compat.slogdet` that returns a named tuple with `.sign` and `.logabsdet`, as PyTorch does.
params:
  - paddle: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果。
      en: A tuple of existing tensors that receive the results in turn.
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: result = a.slogdet().logabsdet
    paddle: result = paddle.compat.slogdet(a).logabsdet
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
caveats:
  - shared: determinant_overflow
    when:
      device: cpu
    example:
      setup: a = 0.1 * torch.eye(200)
      torch: result = a.slogdet()
      paddle: result = paddle.compat.slogdet(a)
    fix:
      call: slogdet_by_lu
  - shared: unit_determinant_gradient
    when:
      device: cpu
    example:
      setup: a = torch.eye(2, requires_grad=True)
      torch: |-
        y = a.slogdet().logabsdet
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.compat.slogdet(a).logabsdet
        y.sin().sum().backward()
        result = a.grad
    fix:
      call: slogdet_by_lu
  - shared: small_complex_determinant
    example:
      setup: a = torch.eye(3) * (3e-5 + 3e-5j)
      torch: result = a.slogdet()
      paddle: result = paddle.compat.slogdet(a)
