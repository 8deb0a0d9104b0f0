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
examples:
  - setup: x = torch.arange(6.0).reshape(2, 3)
    torch: result = torch.constant_pad_nd(x, (1, 2, 0, 1), 9.0)
    paddle: result = paddle.compat.nn.functional.pad(x, (1, 2, 0, 1), value=9.0)
caveats:
  - note:
      zh: 常数补边的数值为负（即裁剪）时，除非 `pad` 恰好覆盖前两维之后的全部维度，Paddle 都会报错。
      en: In constant mode a negative amount, which crops, makes Paddle raise unless `pad` covers exactly the dimensions after the first two.
    if: min(pad) < 0 and len(pad) != 2 * (input.ndim - 2)
    fix:
      call: pad_like_torch
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: result = torch.constant_pad_nd(x, (1, -1))
      paddle: result = paddle.compat.nn.functional.pad(x, (1, -1))
  - note:
      zh: 在 CPU 上给布尔 Tensor 补边时，Paddle 会报错。
      en: On a CPU, padding a boolean tensor raises in Paddle.
    inputs: [boolean]
    when:
      device: cpu
    fix:
      arguments:
        input: input.astype('int32')
      result: result.astype('bool')
    example:
      setup: mask = torch.tensor([[True, False]])
      torch: result = torch.constant_pad_nd(mask, (0, 1))
      paddle: result = paddle.compat.nn.functional.pad(mask, (0, 1))
