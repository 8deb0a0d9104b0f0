api: torch.Tensor.any
description:
  zh: 判断元素是否至少有一个为真。
  en: Tests whether at least one element is true.
signature: (dim=None, keepdim=False)
paddle:
  api: paddle.Tensor.any
  signature: (axis=None, keepdim=False, name=None, *, out=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: keepdim
    paddle: keepdim
  - paddle: out
