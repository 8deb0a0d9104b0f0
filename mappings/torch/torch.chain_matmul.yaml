api: torch.chain_matmul
description:
  zh: 按运算量最小的顺序连乘多个矩阵；已弃用。
  en: Multiplies a chain of matrices in the cheapest order; deprecated.
signature: (*matrices, out=None)
paddle:
  api: paddle.linalg.multi_dot
  signature: (x, name=None)
params:
  - torch: matrices
    paddle: x
    differs: usage
    note:
      zh: 依次相乘的二维矩阵。
      en: The 2-D matrices to multiply, in order.
    convert: list(matrices)
  - torch: out
examples:
  - for: [matrices]
    setup: a, b, c = torch.randn(2, 3), torch.randn(3, 4), torch.randn(4, 2)
    torch: result = torch.chain_matmul(a, b, c)
    paddle: result = paddle.linalg.multi_dot([a, b, c])
  - for: [out]
    setup: |-
      a, b, c = torch.randn(2, 3), torch.randn(3, 4), torch.randn(4, 2)
      out = torch.empty(2, 2)
    torch: result = torch.chain_matmul(a, b, c, out=out)
    paddle: result = paddle.assign(paddle.linalg.multi_dot([a, b, c]), out)
probe:
  calls:
    - torch.chain_matmul([sample(2, 3), sample(3, 2), sample(2, 2)])
caveats:
  - note:
      zh: 只有部分矩阵需要梯度时，Paddle 的反向传播会报错。
      en: When only some of the matrices need gradients, Paddle’s backward pass raises.
    inputs: [gradient]
    example:
      setup: |-
        a = torch.tensor([[2.0, 1.0], [0.0, 3.0]], requires_grad=True)
        b = torch.tensor([[1.0, 2.0], [3.0, 5.0]])
      torch: |-
        y = torch.chain_matmul(a, b, b)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.multi_dot([a, b, b])
        y.sin().sum().backward()
        result = a.grad
    fix:
      arguments:
        x: all_recording(x)
