api: torch.Tensor.all
description:
  zh: 判断元素是否全部为真。
  en: Tests whether every element is true.
signature: (dim=None, keepdim=False)
paddle:
  api: paddle.Tensor.all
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
