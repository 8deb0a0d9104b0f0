api: torch.Tensor.maximum
description:
  zh: 逐元素取两者中较大的值，任一方是 NaN 则得到 NaN。
  en: Takes the larger of two values element-wise; NaN on either side gives NaN.
signature: (other)
paddle:
  api: paddle.Tensor.maximum
  signature: (y, name=None, *, out=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 第二组候选值，与第一组按广播规则配对。
      en: The second candidates, broadcast against the first.
  - paddle: out
examples:
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.maximum(y)
    paddle: result = x.maximum(y.astype('float32'))
caveats:
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.maximum(y)
      paddle: x.maximum(y)
  - shared: integer_scalar_tensor
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.maximum(torch.tensor(0))
      paddle: x.maximum(paddle.to_tensor(0))
    markdown: false
