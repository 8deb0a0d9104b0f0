api: torch.minimum
description:
  zh: 逐元素取两者中较小的值，任一方是 NaN 则得到 NaN。
  en: Takes the smaller of two values element-wise; NaN on either side gives NaN.
signature: (input, other, *, out=None)
paddle:
  api: paddle.minimum
  signature: (x, y, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 第一组候选值。
      en: The first candidates.
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 第二组候选值，与第一组按广播规则配对。
      en: The second candidates, broadcast against the first.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = torch.minimum(x, y)
    paddle: result = paddle.minimum(x, y.astype('float32'))
caveats:
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.minimum(x, y)
      paddle: paddle.minimum(x, y)
  - shared: integer_scalar_tensor
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: torch.minimum(x, torch.tensor(0))
      paddle: paddle.minimum(x, paddle.to_tensor(0))
