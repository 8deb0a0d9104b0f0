api: torch.Tensor.unsqueeze_
description:
  zh: 插入一个长度为 1 的维度，直接修改原 Tensor。
  en: Inserts a dimension of length 1, in place.
signature: (dim)
paddle:
  api: paddle.Tensor.unsqueeze_
  signature: (axis, name=None)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 新维度在结果中的位置，`-1` 表示最后。
      en: Where the new dimension goes in the result; `-1` is last.
