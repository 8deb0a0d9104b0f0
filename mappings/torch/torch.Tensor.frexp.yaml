api: torch.Tensor.frexp
description:
  zh: 把各元素分解为尾数和以 2 为底的指数。
  en: Splits each element into a mantissa and a power-of-two exponent.
signature: ()
paddle:
  api: paddle.Tensor.frexp
  signature: (name=None)
recipe: "(lambda mantissa, exponent: (mantissa, exponent.astype('int32')))(*self.frexp())"
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(mantissa, exponent)`，指数为 int32；Paddle 返回普通元组，指数与输入同为浮点类型。
    en: PyTorch returns the named tuple `(mantissa, exponent)` with an int32 exponent. Paddle returns a plain tuple whose exponent has the input’s float dtype.
examples:
  - for: [returns]
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: |-
      parts = x.frexp()
      result = parts.mantissa, parts.exponent
    paddle: |-
      mantissa, exponent = x.frexp()
      result = mantissa, exponent.astype('int32')
caveats:
  - shared: plain_tuple_result
    markdown: false
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: x.frexp().mantissa
      paddle: x.frexp().mantissa
    remedy: x.frexp()[0]
  - shared: frexp_of_nan
    example:
      setup: x = torch.tensor([math.inf])
      torch: result = x.frexp()
      paddle: |-
        mantissa, exponent = paddle.frexp(x)
        result = mantissa, exponent.astype('int32')
