api: torch.Tensor.sub_
description:
  zh: 逐元素计算 `self - alpha * other`；结果写回原 Tensor。
  en: Computes `self - alpha * other` element-wise; the result is written in place.
signature: (other, *, alpha=1)
paddle:
  api: paddle.Tensor.sub_
  signature: (y, name=None, *, alpha=1)
recipe: self.sub_(alpha * other) if paddle.is_tensor(other) else self.scale_(bias=-(alpha * other))
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 减数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The value to subtract. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: alpha
    paddle: alpha
    note:
      zh: 相减之前先乘到 `other` 上的系数。
      en: The factor that scales `other` before it is subtracted.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.sub_(2)
    paddle: result = x.sub_(paddle.to_tensor(2, dtype=x.dtype))
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.sub_(y)
    paddle: result = x.sub_(y.astype(x.dtype))
  - title:
      zh: 让视图也看到修改
      en: Making views see the change
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: |-
      view = x[:2]
      x.sub_(2)
      result = view
    paddle: |-
      view = x[:2]
      x.sub_(paddle.to_tensor(2.0))
      result = view
older:
  - recipe: self.subtract_(alpha * other) if paddle.is_tensor(other) else self.scale_(bias=-(alpha * other))
caveats:
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.sub_(y)
      paddle: x.sub_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.sub_(y)
      paddle: x.sub_(y)
  - shared: augmented_assignment_rebinds
    note:
      zh: 不要改写成 `-=`：它在 Paddle 中不是原地操作，只让变量指向新的 Tensor，原 Tensor 及其视图不变。请调用 `sub_`。
      en: 'Do not rewrite it as `-=`, which in Paddle is not in place: it points the variable at a new tensor, and leaves the original and its views as they were. Call `sub_`.'
    namesake: paddle.Tensor.__sub__
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: |-
        view = x[:2]
        x -= 2
        result = view
      paddle: |-
        view = x[:2]
        x -= 2
        result = view
    remedy: |-
      view = x[:2]
      x.sub_(paddle.to_tensor(2.0))
      result = view
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].sub_(k)
        (x.sum() + k.sum()).backward()
        result = w.grad
      paddle: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].sub_(k)
        (x.sum() + k.sum()).backward()
        result = w.grad
