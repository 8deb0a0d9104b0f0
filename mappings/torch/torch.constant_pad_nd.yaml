api: torch.constant_pad_nd
description:
  zh: 用常数给 Tensor 末尾的若干维补边。
  en: Pads a tensor's trailing dimensions with a constant.
signature: (input, pad, value=0)
recipe: paddle.compat.nn.functional.pad(input, pad, value=value)
prose:
  zh: 相当于常数模式的 `torch.nn.functional.pad`，负数和布尔输入的限制也与它相同。
  en: This is `torch.nn.functional.pad` in constant mode, with the same limits on negative amounts and boolean input.
examples:
  - setup: x = torch.arange(6.0).reshape(2, 3)
    torch: result = torch.constant_pad_nd(x, (1, 2, 0, 1), 9.0)
    paddle: result = paddle.compat.nn.functional.pad(x, (1, 2, 0, 1), value=9.0)
