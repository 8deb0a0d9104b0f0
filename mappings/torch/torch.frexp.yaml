api: torch.frexp
description:
  zh: 把各元素分解为尾数和以 2 为底的指数。
  en: Splits each element into a mantissa and a power-of-two exponent.
signature: (input, *, out=None)
paddle:
  api: paddle.frexp
  signature: (x, name=None)
recipe: "(lambda mantissa, exponent: (mantissa, exponent.astype('int32')))(*paddle.frexp(input))"
params:
  - torch: input
    paddle: x
    note:
      zh: 要分解的浮点数，等于 `mantissa * 2 ** exponent`。
      en: The floats to split, equal to `mantissa * 2 ** exponent`.
  - torch: out
    note:
      zh: 用来接收尾数和指数的一对已有 Tensor。
      en: A pair of existing tensors that receive the mantissa and the exponent.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(mantissa, exponent)`，指数为 int32；Paddle 返回普通元组，指数与输入同为浮点类型。
    en: PyTorch returns the named tuple `(mantissa, exponent)` with an int32 exponent. Paddle returns a plain tuple whose exponent has the input’s float dtype.
examples:
  - for: [returns]
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: |-
      parts = torch.frexp(x)
      result = parts.mantissa, parts.exponent
    paddle: |-
      mantissa, exponent = paddle.frexp(x)
      result = mantissa, exponent.astype('int32')
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      m, e = torch.zeros(3), torch.zeros(3, dtype=torch.int32)
    torch: result = torch.frexp(x, out=(m, e))
    paddle: |-
      mantissa, exponent = paddle.frexp(x)
      result = paddle.assign(mantissa, m), paddle.assign(exponent.astype('int32'), e)
caveats:
  - shared: plain_tuple_result
    markdown: false
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: torch.frexp(x).mantissa
      paddle: paddle.frexp(x).mantissa
    remedy: paddle.frexp(x)[0]
  - shared: frexp_of_nan
    example:
      setup: x = torch.tensor([math.inf])
      torch: result = torch.frexp(x)
      paddle: |-
        mantissa, exponent = paddle.frexp(x)
        result = mantissa, exponent.astype('int32')
