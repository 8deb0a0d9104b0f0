api: torch.Tensor.add
description:
  zh: 逐元素计算 `self + alpha * other`。
  en: Computes `self + alpha * other` element-wise.
signature: (other, *, alpha=1, out=None)
paddle:
  api: paddle.Tensor.add
  signature: (y, name=None, *, alpha=1, out=None)
recipe: input + alpha * other if out is None else paddle.assign(input + alpha * other, out)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    differs: type
    note:
      zh: 加数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The second addend. A tensor or a Python number in PyTorch; only a tensor in Paddle.
  - torch: alpha
    paddle: alpha
    note:
      zh: 相加之前先乘到 `other` 上的系数。
      en: The factor that scales `other` before it is added.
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
    note:
      zh: 改用运算符，它接受 Python 数值；给出 `alpha` 时写成 `x + alpha * other`。
      en: Use the operator, which takes a Python number; with `alpha`, write `x + alpha * other`.
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.add(2)
    paddle: result = x + 2
caveats:
  - note:
      zh: 传入 Python 数值时 Paddle 会报错，改用运算符，写成 `x + 2`。
      en: 'Paddle raises on a Python number. Use the operator: `x + 2`.'
    if: not torch.is_tensor(other)
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.add(2)
      paddle: x.add(2)
    avoided: true
  - shared: operator_mixed_dtypes
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.add(y)
      paddle: x.add(y)
  - shared: numpy_float_truncated
    example:
      setup: n = torch.tensor([4])
      torch: result = n.add(np.float32(2.5))
      paddle: result = n + np.float32(2.5)
