api: torch.Tensor.amin
description:
  zh: 沿一个或多个维度求最小值，不返回下标。
  en: The smallest values along one or more dimensions, without indices.
signature: (dim=(), keepdim=False)
paddle:
  api: paddle.Tensor.amin
  signature: (axis=None, keepdim=False, name=None, *, out=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    same_default: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: keepdim
    paddle: keepdim
  - paddle: out
