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
    paddle: result = paddle.minimum(x, y.astype(x.dtype))
caveats:
  - note:
      zh: 浮点 Tensor 与整数或布尔 Tensor 混用时，PyTorch 自动提升类型，Paddle 则报错，要先用 `astype` 统一类型。
      en: PyTorch promotes an integer or boolean tensor that meets a floating-point one, but Paddle raises; cast with `astype` first.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.minimum(x, y)
      paddle: paddle.minimum(x, y)
  - note:
      zh: 0 维整数 Tensor 也不会自动提升：与浮点 Tensor 比较时，要把 `0` 写成 `0.0`。
      en: 'A 0-d integer tensor is not promoted either: against a floating-point tensor, write `0.0` for `0`.'
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: torch.minimum(x, torch.tensor(0))
      paddle: paddle.minimum(x, paddle.to_tensor(0))
