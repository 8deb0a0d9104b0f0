api: torch.Tensor.data
description:
  zh: 不记录梯度地访问 Tensor 的内容；给它赋值可以替换内容。
  en: The tensor’s contents, outside gradient recording; assigning to it replaces them.
paddle:
  api: paddle.Tensor.data
prose:
  zh: 结果与原 Tensor 共用内存。把它存入变量 `y` 之后，`y += 1` 在 Paddle 中不会改变原 Tensor，应调用 `add_` 等原地方法。
  en: The result shares memory with the original. Once it is held in a variable `y`, `y += 1` does not reach the original in Paddle, so call an in-place method such as `add_`.
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      x.data -= 0.5
      result = x, x.requires_grad
    paddle: |-
      x.data -= 0.5
      result = x, x.requires_grad
