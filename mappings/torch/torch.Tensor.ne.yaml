api: torch.Tensor.ne
description:
  zh: 逐元素判断 `self` 是否不等于 `other`。
  en: Tests element-wise whether `self` differs from `other`.
signature: (other)
paddle:
  api: paddle.Tensor.ne
  signature: (y, name=None, *, out=None)
recipe: self != other
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: '`!=` 右边的值。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。'
      en: The right side of `!=`. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - paddle: out
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.ne(2)
    paddle: result = x != 2
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.ne(y)
    paddle: result = x.ne(y.astype('float32'))
older:
  - paddle:
      api: paddle.Tensor.not_equal
caveats:
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.ne(y)
      paddle: x.ne(y)
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([[2]])
      torch: result = n.ne(np.float32(2.5))
      paddle: result = n != np.float32(2.5)
