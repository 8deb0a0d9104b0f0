api: torch.constant_pad_nd
description:
  zh: 用常数给 Tensor 末尾的若干维补边。
  en: Pads a tensor's trailing dimensions with a constant.
signature: (input, pad, value=0)
paddle:
  api: paddle.compat.nn.functional.pad
  signature: (input, pad, mode='constant', value=0.0)
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 要补边的 Tensor。
      en: The tensor to pad.
  - torch: pad
    paddle: pad
    note:
      zh: 从最后一维起，每一维前后各补多少。
      en: How much to add before and after each dimension, from the last.
  - torch: value
    paddle: value
    note:
      zh: 补上的常数。
      en: The constant to pad with.
  - paddle: mode
    note:
      zh: 填充方式，默认用常数。
      en: How to pad; with a constant by default.
prose:
  zh: '`pad` 含负数时 Paddle 可能报错，要先用切片裁剪；布尔输入要先转成数值类型。'
  en: Paddle may raise when `pad` has a negative number, so crop by slicing first; cast a boolean input to a numeric dtype first.
examples:
  - setup: x = torch.arange(6.0).reshape(2, 3)
    torch: result = torch.constant_pad_nd(x, (1, 2, 0, 1), 9.0)
    paddle: result = paddle.compat.nn.functional.pad(x, (1, 2, 0, 1), value=9.0)
