api: torch.ne
description:
  zh: 逐元素判断 `input` 是否不等于 `other`。
  en: Tests element-wise whether `input` differs from `other`.
signature: (input, other, *, out=None)
paddle:
  api: paddle.ne
  signature: (x, y, name=None, *, out=None)
recipe: input != other if out is None else paddle.assign(input != other, out)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: '`!=` 左边的值。'
      en: The left side of `!=`.
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: '`!=` 右边的值。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。'
      en: The right side of `!=`. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: out
    paddle: out
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.ne(x, 2)
    paddle: result = x != 2
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = torch.ne(x, y)
    paddle: result = paddle.ne(x, y.astype('float32'))
older:
  - paddle:
      api: paddle.not_equal
caveats:
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.ne(x, y)
      paddle: paddle.ne(x, y)
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([[2]])
      torch: result = torch.ne(n, np.float32(2.5))
      paddle: result = n != np.float32(2.5)
