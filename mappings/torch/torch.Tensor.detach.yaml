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
caveats:
  - shared: augmented_assignment_rebinds
    inputs: [changed-in-place]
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
    remedy: |-
      y = x.detach()
      y.add_(paddle.ones_like(y))
      result = x
