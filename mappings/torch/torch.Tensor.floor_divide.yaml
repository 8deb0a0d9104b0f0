api: torch.Tensor.floor_divide
description:
  zh: 逐元素相除，并把商向负无穷取整。
  en: Divides element-wise and rounds the quotient towards minus infinity.
signature: (other, *, out=None)
paddle:
  api: paddle.Tensor.floor_divide
  signature: (y, name=None, *, out=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 除数。可以是 Tensor 或 Python 数值。
      en: The divisor. A tensor or a Python number.
  - torch: out
    paddle: out
    note:
      zh: PyTorch 的类型存根列出了它，但方法形式传入它会报错，只有函数形式接受。
      en: PyTorch’s type stubs list it, but the method raises when given it; only the function takes it.
examples:
  - title:
      zh: 商为负数时向下取整
      en: A negative quotient is rounded down
    setup: |-
      x = torch.tensor([-7, 2, 5])
      y = torch.tensor([2, -3, 5])
    torch: result = x.floor_divide(y)
    paddle: result = x.floor_divide(y)
caveats:
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.floor_divide(y)
      paddle: x.floor_divide(y)
