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
      zh: 把返回值直接与 `paddle.float32` 等比较时，结果永远是不相等，也不报错。请先用 `getattr` 转换再比较；用作 `dtype` 参数则不必转换。
      en: Compared directly with `paddle.float32` and the like, the result is never equal, with no error. Convert it with `getattr` first; as a `dtype` argument it needs no conversion.
    inputs: [later-use]
    example:
      torch: result = torch.get_default_dtype() == torch.float32
      paddle: result = paddle.get_default_dtype() == paddle.float32
    remedy: getattr(paddle, paddle.get_default_dtype()) == paddle.float32
