api: torch.Tensor.sum
description:
  zh: 对元素求和。
  en: Sums the elements.
signature: (dim=None, keepdim=False, *, dtype=None)
paddle:
  api: paddle.Tensor.sum
  signature: (axis=None, dtype=None, keepdim=False, name=None, *, out=None)
prose:
  zh: '`x.sum(1, True)` 可以照搬：签名中的参数顺序虽然不同，Paddle 会把紧跟维度的布尔值识别为 `keepdim`。'
  en: '`x.sum(1, True)` carries over. Though the signatures differ in order, Paddle takes a boolean straight after the dimension as `keepdim`.'
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: keepdim
    paddle: keepdim
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算之前先把输入转成的类型，也是结果的类型。
      en: The type that the input is cast to first, and so the type of the result.
  - paddle: out
examples:
  - title:
      zh: 按位置传入 `keepdim`
      en: Passing `keepdim` by position
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.sum(1, True)
    paddle: result = x.sum(1, True)
older:
  - paddle:
      api: paddle.Tensor.sum
      signature: (axis=None, dtype=None, keepdim=False, name=None)
    recipe: self.sum(axis=dim, keepdim=keepdim) if dtype is None else self.astype(dtype).sum(axis=dim, keepdim=keepdim).astype(dtype)
caveats:
  - note:
      zh: 对 uint8、int8 或 int16 求和时，PyTorch 按 int64 累加，Paddle 保持原类型，溢出也不报错。
      en: Summing uint8, int8 or int16, PyTorch sums as int64, while Paddle keeps the type and overflows silently.
    if: dtype is None and input.dtype in (torch.uint8, torch.int8, torch.int16)
    inputs: [integer]
    fix: {arguments: {dtype: "'int64'"}}
    example:
      setup: x = torch.tensor([200, 100, 50], dtype=torch.uint8)
      torch: result = x.sum()
      paddle: result = x.sum()
  - shared: keepdims_spelling
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.sum(1, keepdims=True)
      paddle: result = x.sum(1, keepdims=True)
