api: torch.Tensor.requires_grad
description:
  zh: 是否为这个 Tensor 记录梯度，可读可写。
  en: Whether gradients are recorded for this tensor; it can be read and set.
paddle:
  api: paddle.Tensor.requires_grad
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      x.requires_grad = True
      (x * x).sum().backward()
      result = x.grad
    paddle: |-
      x.requires_grad = True
      (x * x).sum().backward()
      result = x.grad
  - title:
      zh: 用 `stop_gradient` 的写法
      en: With `stop_gradient`
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      x.requires_grad = False
      result = (x * 2).requires_grad
    paddle: |-
      x.stop_gradient = True
      result = not (x * 2).stop_gradient
older:
  - recipe: not self.stop_gradient
    note:
      zh: 赋值要写成 `x.stop_gradient = not flag`；给 `requires_grad` 赋值不报错，也不起作用。
      en: To set it, write `x.stop_gradient = not flag`. Assigning to `requires_grad` raises nothing and does nothing.
alternatives:
  - api: paddle.Tensor.stop_gradient
    note:
      zh: Paddle 代码中惯用的属性，含义相反。
      en: The usual attribute in Paddle code, with the opposite meaning.
