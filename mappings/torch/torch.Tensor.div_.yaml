api: torch.Tensor.div_
description:
  zh: 逐元素计算 `self / other`，可以选择对商取整；结果写回原 Tensor。
  en: Computes `self / other` element-wise, and rounds the quotient if asked to; the result is written in place.
signature: (other, *, rounding_mode=None)
paddle:
  api: paddle.Tensor.div_
  signature: (y, name=None, *, rounding_mode=None)
recipe: (input.div_(other) if paddle.is_tensor(other) else input.scale_(1 / other)) if rounding_mode is None else input.div_(other if paddle.is_tensor(other) else paddle.to_tensor(other, dtype=input.dtype), rounding_mode=rounding_mode)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 除数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The divisor. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: rounding_mode
    paddle: rounding_mode
    note:
      zh: 商的取整方式：`None` 不取整，`'trunc'` 向零取整，`'floor'` 向下取整。
      en: "How to round the quotient: `None` not at all, `'trunc'` towards zero, `'floor'` downwards."
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.div_(2)
    paddle: result = x.div_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 除以 Python 数值并取整
      en: Dividing by a Python number with rounding
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.div_(2, rounding_mode='floor')
    paddle: result = x.div_(paddle.to_tensor(2, dtype=x.dtype), rounding_mode='floor')
  - title:
      zh: 让视图也看到修改
      en: Making views see the change
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: |-
      view = x[:2]
      x.div_(2)
      result = view
    paddle: |-
      view = x[:2]
      x.div_(paddle.to_tensor(2.0))
      result = view
older:
  - recipe: (self.divide_(other) if paddle.is_tensor(other) else self.scale_(1 / other)) if rounding_mode is None else ...
caveats:
  - shared: number_operand_in_place
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.div_(2)
      paddle: x.div_(2)
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.div_(y)
      paddle: x.div_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.div_(y)
      paddle: x.div_(y)
  - shared: augmented_assignment_rebinds
    note:
      zh: 还有视图或别的变量指向这个 Tensor 时，改写成 `/=` 会使它们看不到修改，因为 Paddle 的 `/=` 让变量指向新的 Tensor。请保留 `div_`。
      en: While a view or another variable refers to this tensor, rewriting the call as `/=` hides the change from them, since Paddle's `/=` binds the name to a new tensor. Keep `div_`.
    namesake: paddle.Tensor.__itruediv__
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: |-
        view = x[:2]
        x /= 2
        result = view
      paddle: |-
        view = x[:2]
        x /= 2
        result = view
    remedy: |-
      view = x[:2]
      x.scale_(1 / 2)
      result = view
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: |-
        w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
        k = torch.tensor(2.0)
      torch: |-
        x = w * 1
        x[1:3].div_(k)
        x.sum().backward()
        result = x, w.grad
      paddle: |-
        x = w * 1
        x[1:3].div_(k)
        x.sum().backward()
        result = x, w.grad
    remedy: |-
      x = w * 1
      x[1:3] = x[1:3].clone() / k
      x.sum().backward()
      result = x, w.grad
  - shared: rounded_quotient_gradient
    example:
      setup: |-
        w = torch.tensor([4.5, 7.0], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
      torch: |-
        x = w * 1
        x.div_(k, rounding_mode='trunc')
        (x * w).sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x.div_(k, rounding_mode='trunc')
        (x * w).sum().backward()
        result = w.grad
    remedy: |-
      x = paddle.divide(w, k, rounding_mode='trunc').detach()
      (x * w).sum().backward()
      result = w.grad
