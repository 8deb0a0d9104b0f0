api: torch.Tensor.data
description:
  zh: 不记录梯度地访问 Tensor 的内容；给它赋值可以替换内容。
  en: The tensor’s contents, outside gradient recording; assigning to it replaces them.
paddle:
  api: paddle.Tensor.data
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      x.data -= 0.5
      result = x, x.requires_grad
    paddle: |-
      x.data -= 0.5
      result = x, x.requires_grad
caveats:
  - shared: augmented_assignment_rebinds
    inputs: [changed-in-place]
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: |-
        y = x.data
        y += 1
        result = x
      paddle: |-
        y = x.data
        y += 1
        result = x
    remedy: |-
      y = x.data
      y.add_(paddle.ones_like(y))
      result = x
