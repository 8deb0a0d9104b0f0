api: torch.unsafe_split_with_sizes
description:
  zh: 按列出的各个长度切分；不检查对各块的就地修改是否会破坏梯度。
  en: Cuts into pieces of the listed lengths, without the check that changing a piece in place spoils no gradient.
signature: (input, split_sizes, dim=0)
paddle:
  api: paddle.compat.split
  signature: (tensor, split_size_or_sections, dim=0)
params:
  - torch: input
    paddle: tensor
    note:
      zh: 要切分的 Tensor。
      en: The tensor to split.
  - torch: split_sizes
    paddle: split_size_or_sections
    note:
      zh: 各块长度的列表。
      en: The list of the lengths of the pieces.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度切分。
      en: The dimension to split along.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.unsafe_split_with_sizes(x, [2, 2], 1)
    paddle: result = paddle.compat.split(x, [2, 2], 1)
probe:
  calls:
    - torch.unsafe_split_with_sizes(sample(4, 4), [2, 2])
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        torch.unsafe_split_with_sizes(x, [2, 2], 1)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.compat.split(x, [2, 2], 1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
