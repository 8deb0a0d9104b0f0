api: torch.Tensor.data
url: search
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
  - title:
      zh: 借共用的内存修改原 Tensor
      en: Changing the original through the shared memory
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      y = x.data
      y += 1
      result = x
    paddle: |-
      y = x.data
      y.add_(paddle.ones_like(y))
      result = x
caveats:
  - note:
      zh: Paddle 的 `+=` 等增量赋值会生成新的 Tensor：先把 `x.data` 存入变量再对它 `+=`，原 Tensor 不会改变。改用 `add_` 等就地方法。
      en: 'Paddle’s `+=` and the like make a new tensor: keep `x.data` in a variable and apply `+=` to it, and the original does not change. Use in-place methods such as `add_`.'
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
