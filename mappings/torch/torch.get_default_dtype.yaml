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
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.dtype == torch.get_default_dtype()
    paddle: result = x.dtype == getattr(paddle, paddle.get_default_dtype())
caveats:
  - note:
      zh: Paddle 返回字符串，与 `paddle.float32` 等比较时永远不相等，也不报错。请先用 `getattr` 换成数据类型对象再比较；用作 `dtype` 参数则不必转换。
      en: Paddle returns a string, which silently never equals `paddle.float32` or the like. Turn it into a dtype with `getattr` before comparing; as a `dtype` argument it works as it is.
    inputs: [later-use]
    example:
      torch: result = torch.get_default_dtype() == torch.float32
      paddle: result = paddle.get_default_dtype() == paddle.float32
    remedy: getattr(paddle, paddle.get_default_dtype()) == paddle.float32
