api: torch.Tensor.copy_
description:
  zh: 把另一个 Tensor 的元素就地拷贝进来。
  en: Copies another tensor’s elements into this one in place.
signature: (other, non_blocking=False)
paddle:
  api: paddle.Tensor.copy_
  signature: (other, blocking=True, non_blocking=False)
by_keyword: true
params:
  - torch: other
    paddle: other
    note:
      zh: 提供数据的 Tensor。
      en: The tensor that holds the data.
  - torch: non_blocking
    paddle: non_blocking
  - paddle: blocking
    note:
      zh: 是否等待拷贝完成。
      en: Whether to wait for the copy to finish.
examples:
  - title:
      zh: 形状和类型都相同
      en: The same shape and dtype
    setup: |-
      x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      y = torch.zeros(2, 3)
    torch: |-
      y.copy_(x, non_blocking=True)
      result = y
    paddle: |-
      y.copy_(x, non_blocking=True)
      result = y
  - title:
      zh: 需要广播或转换类型
      en: With broadcasting or a cast
    setup: x, src = torch.zeros(2, 3), torch.tensor([1, 2, 3])
    torch: |-
      x.copy_(src)
      result = x
    paddle: |-
      x[...] = src
      result = x
caveats:
  - note:
      zh: 形状不同时，PyTorch 把来源广播到目标的形状；Paddle 不报错，直接把目标改成来源的形状。改用 `x[...] = other`。
      en: When shapes differ, PyTorch broadcasts the source, but Paddle silently gives the destination the source’s shape. Write `x[...] = other`.
    if: input.shape != other.shape
    example:
      setup: x, src = torch.zeros(2, 3), torch.tensor([1.0, 2.0, 3.0])
      torch: |-
        x.copy_(src)
        result = x
      paddle: |-
        x.copy_(src)
        result = x
    remedy: |-
      x[...] = src
      result = x
  - note:
      zh: 来源需要梯度时，Paddle 不把梯度传回给它，也不报错。改用 `x[...] = other`。
      en: When the source needs a gradient, Paddle passes none back to it, and raises no error. Write `x[...] = other`.
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
      torch: |-
        y = torch.zeros(2)
        y.copy_(x)
        (y * x).sum().backward()
        result = x.grad
      paddle: |-
        y = paddle.zeros(2)
        y.copy_(x)
        (y * x).sum().backward()
        result = x.grad
    remedy: |-
      y = paddle.zeros(2)
      y[...] = x
      (y * x).sum().backward()
      result = x.grad
  - note:
      zh: 数据类型不同时，PyTorch 自动转换，Paddle 报错。
      en: When dtypes differ, PyTorch casts and Paddle raises.
    inputs: [mixed]
    example:
      setup: x, src = torch.zeros(3), torch.tensor([1, 2, 3])
      torch: |-
        x.copy_(src)
        result = x
      paddle: |-
        x.copy_(src)
        result = x
    remedy: |-
      x.copy_(src.astype(x.dtype))
      result = x
  - shared: overwritten_gradient
    note:
      zh: 被覆盖的 Tensor 在计算图中时，PyTorch 不再向它原来的值回传梯度，Paddle 却照样回传。改用 `x[...] = other`。
      en: When the overwritten tensor is part of a graph, PyTorch sends no gradient back to its old values, but Paddle still does. Write `x[...] = other`.
    example:
      setup: |-
        w = torch.tensor([1.0, 2.0], requires_grad=True)
        k = torch.tensor([1.0, 3.0])
      torch: |-
        x = w * 1
        x.copy_(k)
        (x * w).sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x.copy_(k)
        (x * w).sum().backward()
        result = w.grad
    remedy: |-
      x = w * 1
      x[...] = k
      (x * w).sum().backward()
      result = w.grad
