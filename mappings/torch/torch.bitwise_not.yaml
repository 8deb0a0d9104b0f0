api: torch.bitwise_not
description:
  zh: 把整数的每一位取反；对布尔值即逻辑非。
  en: Flips every bit of an integer; for booleans it is logical NOT.
signature: (input, *, out=None)
paddle:
  api: paddle.bitwise_not
  signature: (x, out=None, name=None)
recipe: paddle.bitwise_not(input) if out is None else paddle.assign(paddle.bitwise_not(input), out)
params:
  - torch: input
    paddle: x
    note:
      zh: 要按位取反的整数或布尔值。
      en: The integers or booleans whose bits are flipped.
  - torch: out
    paddle: out
    action: rewrite
    note:
      zh: PyTorch 把结果写入这个已有的 Tensor。
      en: PyTorch writes the result into this existing tensor.
examples:
  - for: [out]
    title:
      zh: 用 `paddle.assign` 写入结果
      en: Writing the result with `paddle.assign`
    setup: |-
      x = torch.tensor([12, 10, 7])
      out = torch.zeros_like(x)
    torch: result = torch.bitwise_not(x, out=out)
    paddle: result = paddle.assign(paddle.bitwise_not(x), out)
caveats:
  - shared: out_left_unwritten
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        out = torch.zeros_like(x)
      torch: |-
        torch.bitwise_not(x, out=out)
        result = out
      paddle: |-
        paddle.bitwise_not(x, out=out)
        result = out
