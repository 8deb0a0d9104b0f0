api: torch.Tensor.mul
description:
  zh: 逐元素计算乘积 `self * other`。
  en: Computes the element-wise product `self * other`.
signature: (other, *, out=None)
paddle:
  api: paddle.Tensor.mul
  signature: (y, name=None, *, out=None)
recipe: self * other if out is None else paddle.assign(self * other, out)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 乘数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The second factor. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: out
    paddle: out
    note:
      zh: PyTorch 的类型存根列出了它，但方法形式传入它会报错，只有函数形式接受。
      en: PyTorch’s type stubs list it, but the method raises when given it; only the function takes it.
examples:
  - for: [other]
    title:
      zh: 第二个操作数是 Python 数值
      en: A Python number as the second operand
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.mul(2)
    paddle: result = x * 2
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([True, False, True])
    torch: result = x.mul(y)
    paddle: result = x.mul(y.astype('float32'))
caveats:
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([True, False, True])
      torch: x.mul(y)
      paddle: x.mul(y)
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = n.mul(np.float32(2.5))
      paddle: result = n * np.float32(2.5)
