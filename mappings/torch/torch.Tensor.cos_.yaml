api: torch.Tensor.cos_
description:
  zh: 逐元素求余弦；结果写回原 Tensor。
  en: The cosine of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.cos_
  signature: (name=None)
