api: torch.amax
description:
  zh: 沿一个或多个维度求最大值，不返回下标。
  en: The largest values along one or more dimensions, without indices.
signature: (input, dim=(), keepdim=False, *, out=None)
paddle:
  api: paddle.amax
  signature: (x, axis=None, keepdim=False, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要从中找最大值的 Tensor。
      en: The tensor to search for its largest values.
  - torch: dim
    paddle: axis
    keyword_alias: true
    same_default: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: keepdim
    paddle: keepdim
  - torch: out
    paddle: out
