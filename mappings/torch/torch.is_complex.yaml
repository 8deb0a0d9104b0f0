api: torch.is_complex
description:
  zh: 判断元素是否为复数类型。
  en: Tells whether the elements have a complex type.
signature: (input)
paddle:
  api: paddle.is_complex
  signature: (x)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要检查数据类型的 Tensor。
      en: The tensor whose dtype is tested.
