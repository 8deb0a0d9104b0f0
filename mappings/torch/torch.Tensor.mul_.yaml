api: torch.Tensor.mul_
description:
  zh: 逐元素计算乘积 `self * other`；结果写回原 Tensor。
  en: Computes the element-wise product `self * other`; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.mul_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 乘数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The second factor. A tensor or a Python number in PyTorch; only a tensor in Paddle.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.mul_(2)
    paddle: result = x.mul_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([True, False, True])
    torch: result = x.mul_(y)
    paddle: result = x.mul_(y.astype(x.dtype))
  - title:
      zh: 让视图也看到修改
      en: Making views see the change
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: |-
      view = x[:2]
      x.mul_(2)
      result = view
    paddle: |-
      view = x[:2]
      x.mul_(paddle.to_tensor(2.0))
      result = view
  - title:
      zh: 修改需要梯度的 Tensor 的一部分
      en: Changing part of a tensor that needs gradients
    setup: |-
      w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
      k = torch.tensor(2.0)
    torch: |-
      x = w * 1
      x[1:3].mul_(k)
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      x[1:3] = x[1:3].clone() * k
      x.sum().backward()
      result = x, w.grad
caveats:
  - shared: number_operand_in_place
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.mul_(2)
      paddle: x.mul_(2)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([True, False, True])
      torch: x.mul_(y)
      paddle: x.mul_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.mul_(y)
      paddle: x.mul_(y)
  - note:
      zh: '`x *= 2` 在 PyTorch 中也是就地运算，在 Paddle 中却只是让 `x` 指向新的 Tensor，原 Tensor 及其视图都不会变；需要就地修改时要调用方法。'
      en: '`x *= 2` also works in place in PyTorch, but in Paddle it binds `x` to a new tensor, and leaves the original and its views unchanged, so call the method instead.'
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: |-
        view = x[:2]
        x *= 2
        result = view
      paddle: |-
        view = x[:2]
        x *= 2
        result = view
  - shared: in_place_on_view_gradient
    example:
      setup: |-
        w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
        k = torch.tensor(2.0)
      torch: |-
        x = w * 1
        x[1:3].mul_(k)
        x.sum().backward()
        result = x, w.grad
      paddle: |-
        x = w * 1
        x[1:3].mul_(k)
        x.sum().backward()
        result = x, w.grad
