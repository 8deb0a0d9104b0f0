api: torch.Tensor.detach
description:
  zh: 返回脱离计算图的 Tensor，它与原 Tensor 共用内存。
  en: Returns a tensor cut off from the graph, sharing memory with the original.
signature: ()
paddle:
  api: paddle.Tensor.detach
  signature: ()
prose:
  zh: 结果与原 Tensor 共用内存。把它存入变量 `y` 之后，`y += 1` 在 Paddle 中不会改变原 Tensor，应调用 `add_` 等原地方法。
  en: The result shares memory with the original. Once it is held in a variable `y`, `y += 1` does not reach the original in Paddle, so call an in-place method such as `add_`.
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      (x.detach() * x).sum().backward()
      result = x.grad
    paddle: |-
      (x.detach() * x).sum().backward()
      result = x.grad
