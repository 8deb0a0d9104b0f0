api: torch.cartesian_prod
description:
  zh: 求若干向量的笛卡儿积，每行是一种组合。
  en: Returns the Cartesian product of vectors, one combination a row.
signature: (*tensors)
paddle:
  api: paddle.cartesian_prod
  signature: (x, name=None)
params:
  - torch: tensors
    paddle: x
    differs: usage
    note:
      zh: 若干一维 Tensor，每个提供组合中的一个位置。
      en: 1-D tensors, each supplying one place in a combination.
    convert: list(tensors)
examples:
  - for: [tensors]
    setup: a, b = torch.tensor([0, 2]), torch.tensor([1, 0, 2])
    torch: result = torch.cartesian_prod(a, b)
    paddle: result = paddle.cartesian_prod([a, b])
caveats:
  - note:
      zh: 只有部分输入需要梯度时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。让其余输入也记录梯度即可避开。
      en: When only some inputs need gradients, Paddle’s backward pass on a CPU kills the process with a segmentation fault. Let the others record gradients too.
    inputs: [gradient]
    example:
      setup: |-
        a = torch.tensor([1.0, 2.0], requires_grad=True)
        b = torch.tensor([3.0, 4.0, 5.0])
      torch: |-
        torch.cartesian_prod(a, b).sum().backward()
        result = a.grad
      paddle: |-
        paddle.cartesian_prod([a, b]).sum().backward()
        result = a.grad
    remedy: |-
      tracked = b.detach().requires_grad_()
      paddle.cartesian_prod([a, tracked]).sum().backward()
      result = a.grad
