api: torch.split_with_sizes
description:
  zh: 沿一个维度按列表给出的各个长度切分。
  en: Cuts a tensor along one dimension into pieces of the listed lengths.
signature: (input, split_sizes, dim=0)
paddle:
  api: paddle.compat.split
  signature: (tensor, split_size_or_sections, dim=0)
params:
  - torch: input
    paddle: tensor
    note:
      zh: 要切分的 Tensor。
      en: The tensor to cut up.
  - torch: split_sizes
    paddle: split_size_or_sections
    note:
      zh: 各块的长度，总和须等于该维的长度。
      en: The length of each piece; they must add up to the length of the dimension.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度切分。
      en: The dimension to cut along.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.split_with_sizes(x, [1, 3], dim=1)
    paddle: result = paddle.compat.split(x, [1, 3], dim=1)
older:
  - recipe: tuple(paddle.split(input, split_sizes, dim))
probe:
  inputs:
    input: torch.rand(4, 4)
    split_sizes: '[1, 3]'
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        torch.split_with_sizes(x, [2, 2], dim=1)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.compat.split(x, [2, 2], dim=1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
