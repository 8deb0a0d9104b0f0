api: torch.linalg.tensorsolve
description:
  zh: 求 `X`，使 `tensordot(input, X, dims=X.ndim)` 等于 `other`。
  en: Finds the `X` for which `tensordot(input, X, dims=X.ndim)` equals `other`.
signature: (input, other, dims=None, *, out=None)
recipe: paddle.linalg.solve(input.reshape([other.size, -1]), other.flatten()).reshape(input.shape[other.ndim:])
examples:
  - setup: |-
      a = (torch.randn(6, 6) + 6 * torch.eye(6)).reshape(6, 2, 3)
      b = torch.randn(6)
    torch: result = torch.linalg.tensorsolve(a, b)
    paddle: |-
      n = math.prod(b.shape)
      result = paddle.linalg.solve(a.reshape([n, n]), b.flatten()).reshape(a.shape[b.ndim:])
caveats:
  - shared: one_input_gradient_crash
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([[2.0, 0.0], [1.0, 3.0]])
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]], requires_grad=True)
      torch: |-
        y = torch.linalg.tensorsolve(a, b[0])
        y.sin().sum().backward()
        result = b.grad
      paddle: |-
        y = paddle.linalg.solve(a, b[0])
        y.sin().sum().backward()
        result = b.grad
    fix:
      arguments:
        input: all_recording([input, other])[0]
        other: all_recording([input, other])[1]
    unsteady:
      zh: 反向传播读取了从未写入的内存。
      en: The backward pass reads memory that was never written.
