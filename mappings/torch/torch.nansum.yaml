api: torch.nansum
description:
  zh: 求和，把 NaN 当作 0。
  en: Sums the elements, counting NaN as 0.
signature: (input, dim=None, keepdim=False, *, dtype=None, out=None)
paddle:
  api: paddle.nansum
  signature: (x, axis=None, dtype=None, keepdim=False, name=None)
prose:
  zh: 两者的参数顺序不同：Paddle 中紧跟维度的是 `dtype`。
  en: 'The order of the arguments differs: in Paddle, `dtype` follows the dimension.'
params:
  - torch: input
    paddle: x
    note:
      zh: 要求和的 Tensor。
      en: The tensor to sum.
  - torch: dim
    paddle: axis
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
examples:
  - title:
      zh: 用关键字传入 `keepdim`
      en: Passing `keepdim` by keyword
    setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.nansum(x, 1, True)
    paddle: result = paddle.nansum(x, axis=1, keepdim=True)
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.empty(())
    torch: result = torch.nansum(x, out=out)
    paddle: result = paddle.assign(paddle.nansum(x), out)
caveats:
  - note:
      zh: 按位置传入 `keepdim` 时，Paddle 会直接终止进程，而不是抛出异常。请写成 `keepdim=True`。
      en: Given `keepdim` by position, Paddle aborts the process with no exception. Write `keepdim=True`.
    if: "'keepdim' in passed and 'keepdim=' not in passed"
    avoided: true
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.nansum(x, 1, True)
      paddle: result = paddle.nansum(x, 1, True)
