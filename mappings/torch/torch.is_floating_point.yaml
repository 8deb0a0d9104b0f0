api: torch.is_floating_point
description:
  zh: 判断元素是否为浮点类型。
  en: Tells whether the elements have a floating type.
signature: (input)
paddle:
  api: paddle.is_floating_point
  signature: (x)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要检查数据类型的 Tensor。
      en: The tensor whose dtype is tested.
