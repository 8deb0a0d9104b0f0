api: torch.Tensor.eq_
description:
  zh: 逐元素判断 `self` 是否等于 `other`；结果写回原 Tensor。
  en: Tests element-wise whether `self` equals `other`; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.equal_
  signature: (y, name=None)
recipe: paddle.assign((self == other).astype(self.dtype), self)
params:
  - torch: other
    paddle: y
    differs: type
    note:
      zh: '`==` 右边的值。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。'
      en: The right side of `==`. A tensor or a Python number in PyTorch; only a tensor in Paddle.
returns:
  action: rewrite
  note:
    zh: PyTorch 保持原来的数据类型，写入 0 和 1；Paddle 把原 Tensor 变成 bool 类型。
    en: PyTorch keeps the dtype and writes zeros and ones; Paddle turns the tensor into a bool one.
examples:
  - for: [returns]
    title:
      zh: 保持原来的数据类型
      en: Keeping the dtype
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = x.eq_(y)
    paddle: result = x.equal_(y).cast_('float32')
  - for: [returns]
    title:
      zh: 用 `==` 比较，再写回
      en: Compare with `==` and write back
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = x.eq_(y)
    paddle: result = paddle.assign((x == y).astype(x.dtype), x)
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.eq_(2)
    paddle: result = x.equal_(paddle.to_tensor(2.0)).cast_('float32')
  - for: [other]
    title:
      zh: 用 `==` 比较，再写回
      en: Compare with `==` and write back
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.eq_(2)
    paddle: result = paddle.assign((x == 2).astype(x.dtype), x)
caveats:
  - shared: comparison_in_place_dtype
    if: input.dtype != torch.bool
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0])
      torch: x.eq_(y)
      paddle: x.equal_(y)
  - shared: number_in_comparison_in_place
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.eq_(2)
      paddle: x.equal_(2)
  - shared: overwritten_gradient
    note:
      zh: '`x` 在计算图中时，PyTorch 不再向它原来的值回传梯度，Paddle 却照样回传。这时不要就地修改，改用 `x = (x == y).astype(x.dtype)`。'
      en: When `x` is part of a graph, PyTorch sends no gradient back to its old values, but Paddle still does. Do not work in place then; write `x = (x == y).astype(x.dtype)`.
    example:
      setup: |-
        w = torch.tensor([1.0, 2.0], requires_grad=True)
        k = torch.tensor([1.0, 3.0])
      torch: |-
        x = w * 1
        x.eq_(k)
        (x * w).sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign((x == k).astype(x.dtype), x)
        (x * w).sum().backward()
        result = w.grad
    remedy: |-
      x = (w == k).astype(w.dtype)
      (x * w).sum().backward()
      result = w.grad
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([[2]])
      torch: result = n.eq_(np.float32(2.5))
      paddle: result = paddle.assign((n == np.float32(2.5)).astype(n.dtype), n)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].eq_(0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign((x[1:3] == 0.5).astype(x[1:3].dtype), x[1:3])
        x.sum().backward()
        result = w.grad
