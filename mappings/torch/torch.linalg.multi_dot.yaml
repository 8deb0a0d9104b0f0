api: torch.linalg.multi_dot
description:
  zh: 按运算量最小的顺序连乘多个矩阵。
  en: Multiplies a chain of matrices in the cheapest order.
signature: (tensors, *, out=None)
paddle:
  api: paddle.linalg.multi_dot
  signature: (x, name=None)
params:
  - torch: tensors
    paddle: x
    note:
      zh: 依次相乘的矩阵的列表，首尾两个可以是向量。
      en: The list of matrices to multiply; the first and last may be vectors.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.empty(2, 2)
    torch: result = torch.linalg.multi_dot([x, y], out=out)
    paddle: result = paddle.assign(paddle.linalg.multi_dot([x, y]), out)
probe:
  calls:
    - torch.linalg.multi_dot([sample(2, 3), sample(3, 2), sample(2, 2)])
  inputs:
    tensors: '[torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]), torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]), torch.tensor([[1.0, 2.0], [0.5, -1.0]])]'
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
        y = torch.linalg.multi_dot([a, b, b])
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.multi_dot([a, b, b])
        y.sin().sum().backward()
        result = a.grad
    fix:
      arguments:
        tensors: all_recording(tensors)
  - shared: non_finite_spread
    example:
      torch: torch.linalg.multi_dot([torch.tensor([[1.0, float('inf'), 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]), torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]), torch.tensor([[1.0, 2.0], [0.5, -1.0]])])
      paddle: paddle.linalg.multi_dot([paddle.to_tensor([[1.0, float('inf'), 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]), paddle.to_tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]]), paddle.to_tensor([[1.0, 2.0], [0.5, -1.0]])])
