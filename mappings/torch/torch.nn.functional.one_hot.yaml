api: torch.nn.functional.one_hot
description:
  zh: 把类别编号变成独热向量。
  en: Turns class indices into one-hot vectors.
signature: (input, num_classes=-1)
paddle:
  api: paddle.nn.functional.one_hot
  signature: (x, num_classes=-1, name=None)
recipe: paddle.nn.functional.one_hot(input, num_classes).astype('int64')
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 非负的整数类别编号。
      en: Non-negative integer class indices.
  - torch: num_classes
    paddle: num_classes
    note:
      zh: 类别总数，`-1` 表示取最大编号加一。
      en: The number of classes; `-1` means the largest index plus one.
returns:
  action: rewrite
  note:
    zh: PyTorch 的结果是 int64，Paddle 的是 float32。
    en: The result is int64 in PyTorch and float32 in Paddle.
examples:
  - for: [returns]
    setup: ids = torch.tensor([0, 2, 1])
    torch: result = torch.nn.functional.one_hot(ids, 4)
    paddle: result = paddle.nn.functional.one_hot(ids, 4).astype('int64')
older:
  - recipe: paddle.nn.functional.one_hot(input, int(input.max()) + 1 if num_classes == -1 else num_classes).astype('int64')
probe:
  calls:
    - torch.nn.functional.one_hot(torch.tensor([2, 0]))
    - torch.nn.functional.one_hot(torch.tensor([2, 0]), num_classes=4)
