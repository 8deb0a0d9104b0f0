api: torch.Tensor.gt
description:
  zh: 逐元素判断 `self` 是否大于 `other`。
  en: Tests element-wise whether `self` is greater than `other`.
signature: (other)
paddle:
  api: paddle.Tensor.gt
  signature: (y, name=None, *, out=None)
recipe: input > other
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: '`>` 右边的值。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。'
      en: The right side of `>`. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - paddle: out
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    note:
      zh: 与数值比较时改用运算符；`other` 是 Tensor 时照常调用。
      en: Compare with a number through the operator; with a tensor as `other`, the call stays.
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.gt(2)
    paddle: result = x > 2
caveats:
  - shared: number_in_gt
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.gt(2)
      paddle: x.gt(2)
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.gt(y)
      paddle: x.gt(y)
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([-2, 1, -3])
      torch: result = n.gt(np.float32(-2.5))
      paddle: result = n > np.float32(-2.5)
