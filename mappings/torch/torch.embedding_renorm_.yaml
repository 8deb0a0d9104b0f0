api: torch.embedding_renorm_
description:
  zh: 把查找表中指定的行就地缩放到范数不超过上限。
  en: Rescales chosen rows of a table in place so that their norm stays within a limit.
signature: (input, indices, max_norm, norm_type)
paddle:
  api: paddle.nn.functional.embedding_renorm_
  signature: (x, weight, max_norm, norm_type=2.0)
by_keyword: true
params:
  - torch: input
    paddle: weight
    note:
      zh: 被就地修改的查找表。
      en: The table that is changed in place.
  - torch: indices
    paddle: x
    note:
      zh: 要检查的行号。
      en: The rows to check.
  - torch: max_norm
    paddle: max_norm
    note:
      zh: 每行范数的上限。
      en: The limit on each row’s norm.
  - torch: norm_type
    paddle: norm_type
    note:
      zh: '`max_norm` 所用范数的阶。'
      en: The order of the norm that `max_norm` uses.
examples:
  - setup: |-
      table = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
      ids = torch.tensor([0, 2])
    torch: result = torch.embedding_renorm_(table, ids, 1.0, 2.0)
    paddle: result = paddle.nn.functional.embedding_renorm_(weight=table, x=ids, max_norm=1.0, norm_type=2.0)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0], [3.0, 4.0], [0.1, 0.2]])
    indices: torch.tensor([2, 0])
    max_norm: '1.0'
    norm_type: '2.0'
