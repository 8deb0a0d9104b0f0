api: torch.constant_pad_nd
description:
  zh: 用常数给 Tensor 末尾的若干维补边。
  en: Pads a tensor's trailing dimensions with a constant.
signature: (input, pad, value=0)
recipe: paddle.compat.nn.functional.pad(input, pad, value=value)
prose:
  zh: 改用 `paddle.compat.nn.functional.pad`，`pad` 的顺序相同。`pad` 含负数时它可能报错，要先用切片裁剪；布尔输入要先转成数值类型。
  en: Use `paddle.compat.nn.functional.pad`, whose `pad` has the same order. It may raise on a negative `pad`, so crop by slicing first; cast a boolean input to a numeric type.
examples:
  - setup: x = torch.arange(6.0).reshape(2, 3)
    torch: result = torch.constant_pad_nd(x, (1, 2, 0, 1), 9.0)
    paddle: result = paddle.compat.nn.functional.pad(x, (1, 2, 0, 1), value=9.0)
