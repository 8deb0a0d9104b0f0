api: torch.Tensor.sub
description:
  zh: 逐元素计算 `self - alpha * other`。
  en: Computes `self - alpha * other` element-wise.
signature: (other, *, alpha=1, out=None)
paddle:
  api: paddle.Tensor.sub
  signature: (y, name=None, *, alpha=1, out=None)
recipe: self - alpha * other if out is None else paddle.assign(self - alpha * other, out)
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
    torch: result = x.sub(2)
    paddle: result = x - 2
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.sub(y)
    paddle: result = x.sub(y.astype('float32'))
caveats:
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.sub(y)
      paddle: x.sub(y)
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = n.sub(np.float32(2.5))
      paddle: result = n - np.float32(2.5)
