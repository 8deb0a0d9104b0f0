api: torch.linalg.tensorsolve
description:
  zh: 求解 `tensordot(A, X, dims=X.ndim) = B`。
  en: Solves `tensordot(A, X, dims=X.ndim) = B`.
signature: (input, other, dims=None, *, out=None)
examples:
  - setup: |-
      a = (torch.randn(6, 6) + 6 * torch.eye(6)).reshape(6, 2, 3)
      b = torch.randn(6)
    torch: result = torch.linalg.tensorsolve(a, b)
    paddle: |-
      n = math.prod(b.shape)
      result = paddle.linalg.solve(a.reshape([n, n]), b.flatten()).reshape(a.shape[b.ndim:])
  - title:
      zh: 只有一个输入需要梯度
      en: Only one input needs a gradient
    setup: |-
      a = torch.tensor([[2.0, 0.0], [1.0, 3.0]])
      b = torch.tensor([[1.0, 2.0], [3.0, 5.0]], requires_grad=True)
    torch: |-
      y = torch.linalg.tensorsolve(a, b[0])
      y.sin().sum().backward()
      result = b.grad
    paddle: |-
      a_copy = a.detach()
      a_copy.stop_gradient = False
      y = paddle.linalg.solve(a_copy, b[0])
      y.sin().sum().backward()
      result = b.grad
caveats:
  - note:
      zh: 两个输入中只有一个需要梯度时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。让另一个输入也记录梯度即可避开。
      en: When only one of the two inputs needs a gradient, Paddle’s backward pass on a CPU kills the process with a segmentation fault. Let the other input record gradients too.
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
