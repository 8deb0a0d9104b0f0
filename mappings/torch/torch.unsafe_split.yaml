api: torch.unsafe_split
description:
  zh: 按固定长度切分；不检查对各块的就地修改是否会破坏梯度。
  en: Cuts into pieces of one length, without the check that changing a piece in place spoils no gradient.
signature: (input, split_size, dim=0)
paddle:
  api: paddle.compat.split
  signature: (tensor, split_size_or_sections, dim=0)
params:
  - torch: input
    paddle: tensor
    note:
      zh: 要切分的 Tensor。
      en: The tensor to split.
  - torch: split_size
    paddle: split_size_or_sections
    note:
      zh: 每块的长度，除不尽时最后一块较短。
      en: The length of each piece; the last is shorter if it does not divide.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度切分。
      en: The dimension to split along.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.unsafe_split(x, 2, 1)
    paddle: result = paddle.compat.split(x, 2, 1)
probe:
  calls: ['torch.unsafe_split(sample(4, 4), 2)']
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        torch.unsafe_split(x, 2, 1)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.compat.split(x, 2, 1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
  - shared: split_of_empty
    example:
      setup: x = torch.zeros(0, 4)
      torch: result = torch.unsafe_split(x, 2)
      paddle: result = paddle.compat.split(x, 2)
