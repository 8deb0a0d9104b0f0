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
    paddle: result = x.maximum(y.astype(x.dtype))
caveats:
  - shared: integer_meets_float
    note:
      zh: 浮点 Tensor 与整数或布尔 Tensor 混用时，即使后者是 0 维的（如 `paddle.tensor(0)`），Paddle 也会报错，而 PyTorch 自动提升类型。先用 `astype` 统一类型。
      en: Where a floating-point tensor meets an integer or boolean one, even a 0-d one such as `paddle.tensor(0)`, Paddle raises, while PyTorch promotes. Cast with `astype` first.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.maximum(y)
      paddle: x.maximum(y)
    remedy: x.maximum(y.astype(x.dtype))
  - shared: integer_scalar_tensor
    note:
      zh: 0 维整数 Tensor 也不会自动提升：与浮点 Tensor 比较时，要把 `paddle.tensor(0)` 写成 `paddle.tensor(0.0)`。
      en: 'A 0-d integer tensor is not promoted either: against a floating-point tensor, write `paddle.tensor(0.0)` for `paddle.tensor(0)`.'
    markdown: false
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: x.maximum(torch.tensor(0))
      paddle: x.maximum(paddle.to_tensor(0))
    remedy: x.maximum(paddle.to_tensor(0.0))
