api: torch.Tensor.mul_
description:
  zh: 逐元素计算乘积 `self * other`；结果写回原 Tensor。
  en: Computes the element-wise product `self * other`; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.mul_
  signature: (y, name=None)
recipe: self.mul_(other) if paddle.is_tensor(other) else self.scale_(other)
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
older:
  - recipe: self.multiply_(other) if paddle.is_tensor(other) else self.scale_(other)
caveats:
  - shared: in_place_narrower_operand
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
  - shared: augmented_assignment_rebinds
    note:
      zh: 不要改写成 `x *= y`：它在 Paddle 中只让变量指向新的 Tensor，原 Tensor 及其视图不变。请保留 `mul_`。
      en: 'Do not write `x *= y` instead: in Paddle it only binds the name to a new tensor, and the original and its views stay as they were. Keep `mul_`.'
    namesake: paddle.Tensor.__mul__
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
    remedy: |-
      view = x[:2]
      x.mul_(paddle.to_tensor(2.0))
      result = view
  - shared: in_place_on_view_gradient
    note:
      zh: 在切片等视图上调用时，Paddle 会改动原 Tensor 的值，却不把这一步记入它的计算图，梯度因此出错且不报错。需要求导时写成 `x[1:3] = x[1:3].clone() * y`。
      en: On a view such as a slice, Paddle changes the original's values but leaves the step out of its graph, so gradients are silently wrong. Where they are needed, write `x[1:3] = x[1:3].clone() * y`.
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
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
    remedy: |-
      x = w * 1
      x[1:3] = x[1:3].clone() * k
      x.sum().backward()
      result = x, w.grad
