api: torch.Tensor.true_divide_
description:
  zh: 逐元素计算 `self / other`，商不取整；结果写回原 Tensor。
  en: Computes `self / other` element-wise, without rounding the quotient; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.divide_
  signature: (y, name=None, *, rounding_mode=None)
recipe: self.divide_(other) if paddle.is_tensor(other) else self.scale_(1 / other)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 除数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The divisor. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - paddle: rounding_mode
    note:
      zh: 商的取整方式，默认不取整。
      en: How to round the quotient; by default it is not rounded.
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = x.true_divide_(y)
    paddle: result = x.divide_(y)
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.true_divide_(2)
    paddle: result = x.divide_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.true_divide_(y)
    paddle: result = x.divide_(y.astype(x.dtype))
  - title:
      zh: 让视图也看到修改
      en: Making views see the change
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: |-
      view = x[:2]
      x.true_divide_(2)
      result = view
    paddle: |-
      view = x[:2]
      x.divide_(paddle.to_tensor(2.0))
      result = view
caveats:
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.true_divide_(y)
      paddle: x.divide_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.true_divide_(y)
      paddle: x.divide_(y)
  - shared: augmented_assignment_rebinds
    note:
      zh: 不要改写成 `/=`：它在 Paddle 中不是原地操作，只让变量指向新的 Tensor，原 Tensor 及其视图不变。请调用 `divide_`。
      en: 'Do not rewrite it as `/=`, which in Paddle is not in place: it points the variable at a new tensor, and leaves the original and its views as they were. Call `divide_`.'
    namesake: paddle.Tensor.__truediv__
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
      x.divide_(paddle.to_tensor(2.0))
      result = view
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: |-
        w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
        k = torch.tensor(2.0)
      torch: |-
        x = w * 1
        x[1:3].true_divide_(k)
        x.sum().backward()
        result = x, w.grad
      paddle: |-
        x = w * 1
        x[1:3].divide_(k)
        x.sum().backward()
        result = x, w.grad
    remedy: |-
      x = w * 1
      x[1:3] = x[1:3].clone() / k
      x.sum().backward()
      result = x, w.grad
