api: torch.any
description:
  zh: 判断元素是否至少有一个为真。
  en: Tests whether at least one element is true.
signature: (input, dim=None, keepdim=False, *, out=None)
paddle:
  api: paddle.any
  signature: (x, axis=None, keepdim=False, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要检查的 Tensor，非零即为真。
      en: The tensor to test; non-zero counts as true.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: keepdim
    paddle: keepdim
  - torch: out
    paddle: out
