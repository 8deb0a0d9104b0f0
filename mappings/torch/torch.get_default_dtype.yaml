api: torch.get_default_dtype
description:
  zh: 返回全局默认的浮点类型。
  en: Returns the global default floating type.
signature: ()
paddle:
  api: paddle.get_default_dtype
  signature: ()
recipe: getattr(paddle, paddle.get_default_dtype())
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 dtype 对象，Paddle 返回 `'float32'` 这样的字符串。
    en: PyTorch returns a dtype object, and Paddle a string such as `'float32'`.
examples:
  - for: [returns]
    torch: result = torch.get_default_dtype()
    paddle: result = getattr(paddle, paddle.get_default_dtype())
caveats:
  - note:
      zh: '`paddle.get_default_dtype()` 返回字符串，与 `paddle.float32` 等比较时永不相等，也不报错。'
      en: '`paddle.get_default_dtype()` gives a string, which is never equal to `paddle.float32` and the like, with no error.'
    avoided: true
    example:
      torch: result = torch.get_default_dtype() == torch.float32
      paddle: result = paddle.get_default_dtype() == paddle.float32
