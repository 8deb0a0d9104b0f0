api: torch.Tensor.add_
description:
  zh: 逐元素计算 `self + alpha * other`；结果写回原 Tensor。
  en: Computes `self + alpha * other` element-wise; the result is written in place.
signature: (other, *, alpha=1)
paddle:
  api: paddle.Tensor.add_
  signature: (y, name=None, *, alpha=1)
recipe: self.add_(alpha * other) if paddle.is_tensor(other) else self.scale_(bias=alpha * other)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 加数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The second addend. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: alpha
    paddle: alpha
    note:
      zh: 相加之前先乘到 `other` 上的系数。
      en: The factor that scales `other` before it is added.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.add_(2)
    paddle: result = x.add_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 让视图也看到修改
      en: Making views see the change
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: |-
      view = x[:2]
      x.add_(2)
      result = view
    paddle: |-
      view = x[:2]
      x.add_(paddle.to_tensor(2.0))
      result = view
caveats:
  - shared: number_operand_in_place
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.add_(2)
      paddle: x.add_(2)
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.add_(y)
      paddle: x.add_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.add_(y)
      paddle: x.add_(y)
  - shared: augmented_assignment_rebinds
    note:
      zh: 还有视图或别的变量指向这个 Tensor 时，改写成 `+=` 会使它们看不到修改，因为 Paddle 的 `+=` 让变量指向新的 Tensor。请保留 `add_`。
      en: While a view or another variable refers to this tensor, rewriting the call as `+=` hides the change from them, since Paddle's `+=` binds the name to a new tensor. Keep `add_`.
    namesake: paddle.Tensor.__iadd__
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: |-
        view = x[:2]
        x += 2
        result = view
      paddle: |-
        view = x[:2]
        x += 2
        result = view
    remedy: |-
      view = x[:2]
      x.scale_(bias=2)
      result = view
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].add_(k)
        (x.sum() + k.sum()).backward()
        result = w.grad
      paddle: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].add_(k)
        (x.sum() + k.sum()).backward()
        result = w.grad
