api: torch.finfo
description:
  zh: 查询浮点类型的取值范围和精度。
  en: Looks up the range and precision of a floating type.
signature: (type=torch.get_default_dtype())
paddle:
  api: paddle.finfo
  signature: (dtype)
params:
  - torch: type
    paddle: dtype
    keyword_alias: true
    set: paddle.get_default_dtype()
    note:
      zh: 要查询的浮点类型；PyTorch 允许省略，表示默认浮点类型。
      en: The floating type to look up; PyTorch lets it be left out, meaning the default one.
examples:
  - torch: |-
      info = torch.finfo(torch.float16)
      result = [info.bits, info.min, info.max, info.eps, info.tiny]
    paddle: |-
      info = paddle.finfo(paddle.float16)
      result = [info.bits, info.min, info.max, info.eps, info.tiny]
  - title:
      zh: 省略类型的写法
      en: With the type left out
    torch: result = torch.finfo().max
    paddle: result = paddle.finfo(paddle.get_default_dtype()).max
