api: torch.Tensor.unsqueeze
description:
  zh: 插入一个长度为 1 的维度。
  en: Inserts a dimension of length 1.
signature: (dim)
paddle:
  api: paddle.Tensor.unsqueeze
  signature: (axis, name=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 新维度在结果中的位置，`-1` 表示最后。
      en: Where the new dimension goes in the result; `-1` is last.
