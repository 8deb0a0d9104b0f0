api: torch.Tensor.detach
description:
  zh: 返回脱离计算图的 Tensor，它与原 Tensor 共用内存。
  en: Returns a tensor cut off from the graph, sharing memory with the original.
signature: ()
paddle:
  api: paddle.Tensor.detach
  signature: ()
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      (x.detach() * x).sum().backward()
      result = x.grad
    paddle: |-
      (x.detach() * x).sum().backward()
      result = x.grad
  - title:
      zh: 借共用的内存修改原 Tensor
      en: Changing the original through the shared memory
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      y = x.detach()
      y += 1
      result = x
    paddle: |-
      y = x.detach()
      y.add_(paddle.ones_like(y))
      result = x
caveats:
  - note:
      zh: Paddle 的 `+=` 等增量赋值会生成新的 Tensor：先把 `x.detach()` 存入变量再对它 `+=`，原 Tensor 不会改变。改用 `add_` 等就地方法。
      en: 'Paddle’s `+=` and the like make a new tensor: keep `x.detach()` in a variable and apply `+=` to it, and the original does not change. Use in-place methods such as `add_`.'
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: |-
        y = x.detach()
        y += 1
        result = x
      paddle: |-
        y = x.detach()
        y += 1
        result = x
