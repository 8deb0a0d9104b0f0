api: torch.Tensor.itemsize
description:
  zh: 一个元素占用的字节数。
  en: The bytes that one element takes.
paddle:
  api: paddle.Tensor.itemsize
