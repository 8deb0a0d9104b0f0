api: torch.nanmean
description:
  zh: 忽略 NaN 求平均值。
  en: The mean, ignoring NaN.
signature: (input, dim=None, keepdim=False, *, dtype=None, out=None)
paddle:
  api: paddle.nanmean
  signature: (x, axis=None, keepdim=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求平均的 Tensor。
      en: The tensor to average.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: keepdim
    paddle: keepdim
  - torch: dtype
    action: rewrite
    note:
      zh: 计算之前先把输入转成的类型，也是结果的类型。
      en: The type that the input is cast to first, and so the type of the result.
  - torch: out
examples:
  - for: [dtype]
    setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.nanmean(x, 1, dtype=torch.float64)
    paddle: result = paddle.nanmean(x.astype('float64'), axis=1)
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.empty(())
    torch: result = torch.nanmean(x, out=out)
    paddle: result = paddle.assign(paddle.nanmean(x), out)
