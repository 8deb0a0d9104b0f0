api: torch.Tensor.element_size
description:
  zh: 返回一个元素占用的字节数。
  en: Returns the bytes that one element takes.
signature: ()
paddle:
  api: paddle.Tensor.element_size
  signature: ()
