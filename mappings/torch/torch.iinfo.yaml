api: torch.iinfo
description:
  zh: 查询整数类型的取值范围。
  en: Looks up the range of an integer type.
signature: (type)
paddle:
  api: paddle.iinfo
  signature: (dtype)
params:
  - torch: type
    paddle: dtype
    note:
      zh: 要查询的整数类型。
      en: The integer type to look up.
examples:
  - torch: |-
      info = torch.iinfo(torch.int16)
      result = [info.bits, info.min, info.max]
    paddle: |-
      info = paddle.iinfo(paddle.int16)
      result = [info.bits, info.min, info.max]
