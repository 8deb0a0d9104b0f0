api: torch.Tensor.data
description:
  zh: 不记录梯度地访问 Tensor 的内容；给它赋值可以替换内容。
  en: The tensor’s contents, outside gradient recording; assigning to it replaces them.
paddle:
  api: paddle.Tensor.data
prose:
  zh: 结果与原 Tensor 共用内存。把它存入变量 `y` 之后，`y += 1` 在 Paddle 中不会改变原 Tensor，应调用 `add_` 等原地方法。
  en: The result shares memory with the original. Once it is held in a variable `y`, `y += 1` does not reach the original in Paddle, so call an in-place method such as `add_`.
older:
  - recipe: self.detach()
    note:
      zh: 在这些版本上，给参数的 `data` 赋值可能让它不再被训练，且不报错。`x.data = y` 请写成 `x.set_value(y)`，`x.data -= y` 写成 `x.set_value(x - y)`。
      en: There, assigning to a parameter's `data` can silently stop its training. Write `x.set_value(y)` for `x.data = y`, and `x.set_value(x - y)` for `x.data -= y`.
examples:
  - decisive: true
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      x.data.fill_(3.0)
      result = x
    paddle: |-
      x.data.fill_(3.0)
      result = x
  - decisive: true
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      x.data -= 0.5
      result = x, x.requires_grad
    paddle: |-
      x.data -= 0.5
      result = x, x.requires_grad
