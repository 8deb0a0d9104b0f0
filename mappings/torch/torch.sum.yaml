api: torch.sum
description:
  zh: 对元素求和。
  en: Sums the elements.
signature: (input, dim=None, keepdim=False, *, dtype=None, out=None)
paddle:
  api: paddle.sum
  signature: (x, axis=None, dtype=None, keepdim=False, name=None, *, out=None)
prose:
  zh: 两者签名中的参数顺序不同，但一般只需改前缀：Paddle 会把紧跟维度的布尔值识别为 `keepdim`，`paddle.sum(x, 1, True)` 的含义不变。Paddle 也接受 `input`、`dim` 作为关键字。
  en: The signatures differ in order, but a new prefix is usually enough. Paddle takes a boolean straight after the dimension as `keepdim`, so `paddle.sum(x, 1, True)` means the same. Paddle also takes `input` and `dim` as keywords.
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要求和的 Tensor。
      en: The tensor to sum.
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
  - torch: out
    paddle: out
examples:
  - title:
      zh: 对 uint8 求和
      en: Summing uint8
    setup: x = torch.tensor([200, 100, 50], dtype=torch.uint8)
    torch: result = torch.sum(x)
    paddle: result = paddle.sum(x, dtype='int64')
  - title:
      zh: 按位置传入 `keepdim`
      en: Passing `keepdim` by position
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.sum(x, 1, True)
    paddle: result = paddle.sum(x, 1, True)
older:
  - paddle:
      api: paddle.sum
      signature: (x, axis=None, dtype=None, keepdim=False, name=None)
    recipe: paddle.sum(input, axis=dim, keepdim=keepdim) if dtype is None else paddle.sum(input.astype(dtype), axis=dim, keepdim=keepdim).astype(dtype)
caveats:
  - note:
      zh: 对 uint8、int8 或 int16 求和时，PyTorch 按 int64 累加，Paddle 保持原类型，溢出也不报错。
      en: Summing uint8, int8 or int16, PyTorch sums as int64, while Paddle keeps the type and overflows silently.
    if: dtype is None and input.dtype in (torch.uint8, torch.int8, torch.int16)
    inputs: [integer]
    fix: {arguments: {dtype: "'int64'"}}
    example:
      setup: x = torch.tensor([200, 100, 50], dtype=torch.uint8)
      torch: result = torch.sum(x)
      paddle: result = paddle.sum(x)
  - shared: keepdims_spelling
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.sum(x, 1, keepdims=True)
      paddle: result = paddle.sum(x, 1, keepdims=True)
