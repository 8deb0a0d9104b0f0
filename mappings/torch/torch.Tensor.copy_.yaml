api: torch.Tensor.copy_
description:
  zh: 把另一个 Tensor 的元素就地拷贝进来。
  en: Copies another tensor’s elements into this one in place.
signature: (other, non_blocking=False)
paddle:
  api: paddle.Tensor.copy_
  signature: (other, blocking=True, non_blocking=False)
prose:
  zh: 数据类型不同时，PyTorch 自动转换，Paddle 则报错，需写成 `x.copy_(other.astype(x.dtype))`。`non_blocking` 需按关键字传入，因为 Paddle 的第二个参数是含义相反的 `blocking`。
  en: Where the dtypes differ, PyTorch casts and Paddle raises, so write `x.copy_(other.astype(x.dtype))`. Pass `non_blocking` by keyword, since Paddle’s second parameter is its opposite, `blocking`.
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
older:
  - recipe: copy_by_assignment(self, other)
    params:
      - torch: non_blocking
        action: drop
caveats:
  - note:
      zh: 形状不同时，PyTorch 把来源广播到目标的形状；Paddle 不报错，直接把目标改成来源的形状。
      en: When shapes differ, PyTorch broadcasts the source, but Paddle silently gives the destination the source’s shape.
    if: torch.is_tensor(other) and input.shape != other.shape
    fix: {call: copy_by_assignment}
    example:
      setup: x, src = torch.zeros(2, 3), torch.tensor([1.0, 2.0, 3.0])
      torch: |-
        x.copy_(src)
        result = x
      paddle: |-
        x.copy_(src)
        result = x
  - note:
      zh: 需要求导时，PyTorch 把梯度传给来源 `other`；Paddle 却传给被覆盖之前的值，`other` 得不到梯度，且不报错。
      en: Where gradients are needed, PyTorch sends them to the source, `other`, but Paddle silently sends them to the values that were overwritten, and none to `other`.
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    inputs: [gradient]
    fix: {call: copy_by_assignment}
    example:
      setup: |-
        w = torch.tensor([1.0, 2.0], requires_grad=True)
        src = torch.tensor([1.0, 3.0], requires_grad=True)
      torch: |-
        x = w * 1
        x.copy_(src)
        (x * w * src).sum().backward()
        result = w.grad, src.grad
      paddle: |-
        x = w * 1
        x.copy_(src)
        (x * w * src).sum().backward()
        result = w.grad, src.grad
  - note:
      zh: 数据类型不同时，PyTorch 自动转换，Paddle 报错。
      en: When dtypes differ, PyTorch casts and Paddle raises.
    inputs: [mixed]
    markdown: false
    fix: {call: copy_by_assignment}
    example:
      setup: x, src = torch.zeros(3), torch.tensor([1, 2, 3])
      torch: |-
        x.copy_(src)
        result = x
      paddle: |-
        x.copy_(src)
        result = x
  - note:
      zh: 源是 Python 数值时，PyTorch 用它填满 Tensor，Paddle 报错。
      en: Given a Python number as the source, PyTorch fills the tensor with it, and Paddle raises.
    if: not torch.is_tensor(other)
    fix: {call: copy_by_assignment}
    example:
      setup: x = torch.zeros(3)
      torch: result = x.copy_(2)
      paddle: result = x.copy_(2)
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
      torch: |-
        x = w * 1
        x[1:3].copy_(k * 2)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].copy_(k * 2)
        x.sum().backward()
        result = w.grad
