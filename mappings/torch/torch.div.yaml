api: torch.div
description:
  zh: 逐元素计算 `input / other`，可以选择对商取整。
  en: Computes `input / other` element-wise, and rounds the quotient if asked to.
signature: (input, other, *, rounding_mode=None, out=None)
paddle:
  api: paddle.div
  signature: (x, y, name=None, *, rounding_mode=None, out=None)
recipe: (input / other if out is None else paddle.assign(input / other, out)) if rounding_mode is None else promoting(paddle.div)(input, other, rounding_mode=rounding_mode) if out is None else promoting(paddle.div)(input, other, rounding_mode=rounding_mode, out=out)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 被除数。
      en: The dividend.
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
  - torch: out
    paddle: out
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    note:
      zh: 改用运算符，它接受 Python 数值。
      en: Use the operator, which takes a Python number.
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.div(x, 2)
    paddle: result = x / 2
  - for: [other]
    markdown: true
    title:
      zh: 除以 Python 数值并取整
      en: Dividing by a Python number with rounding
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = torch.div(x, 2, rounding_mode='floor')
    paddle: result = paddle.div(x, paddle.to_tensor(2, dtype=x.dtype), rounding_mode='floor')
older:
  - recipe: input / other if rounding_mode is None else promoting(paddle.floor_divide)(input, other) if rounding_mode == 'floor' else ...
caveats:
  - shared: number_divisor
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: torch.div(x, 2)
      paddle: paddle.div(x, 2)
  - shared: operator_mixed_dtypes
    if: rounding_mode is None and torch.is_tensor(other) and not all(t.is_floating_point() or t.is_complex() for t in (input, other))
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.div(x, y)
      paddle: paddle.div(x, y)
  - shared: boolean_quotient
    if: rounding_mode is None and torch.is_tensor(other) and input.dtype == other.dtype == torch.bool
    example:
      setup: x, y = torch.tensor([True, True]), torch.tensor([True, False])
      torch: torch.div(x, y)
      paddle: x / y
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = torch.div(n, np.float32(2.5))
      paddle: result = n / np.float32(2.5)
