api: torch.Tensor.is_complex
description:
  zh: 判断元素是否为复数类型。
  en: Tells whether the elements have a complex type.
signature: ()
paddle:
  api: paddle.Tensor.is_complex
  signature: ()
