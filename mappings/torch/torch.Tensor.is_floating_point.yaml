api: torch.Tensor.is_floating_point
description:
  zh: 判断元素是否为浮点类型。
  en: Tells whether the elements have a floating type.
signature: ()
paddle:
  api: paddle.Tensor.is_floating_point
  signature: ()
