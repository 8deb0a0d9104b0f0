api: torch.Tensor.split
description:
  zh: 沿一个维度按给定的长度切成若干块。
  en: Cuts a tensor along one dimension into pieces of a given length.
signature: (split_size, dim=0)
paddle:
  api: paddle.compat.split
  signature: (tensor, split_size_or_sections, dim=0)
prose:
  zh: Paddle 的同名方法把整数理解为块数，而不是每块的长度，因此不能照搬：`x` 的形状为 `[6]` 时，`x.split(2)` 在 Paddle 中得到 2 块而不是 3 块，且不报错。
  en: 'Paddle’s method of this name reads an integer as the number of pieces, not their length, so the call does not carry over: for `x` of shape `[6]`, `x.split(2)` in Paddle silently gives two pieces instead of three.'
params:
  - torch: split_size
    paddle: split_size_or_sections
    note:
      zh: 整数表示每块的长度，除不尽时最后一块较短；列表则逐块给出长度。
      en: An integer is the length of each piece, the last being shorter if need be; a list gives every length.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度切分。
      en: The dimension to cut along.
examples:
  - title:
      zh: 每块长 3，最后一块较短
      en: Pieces of length 3, the last one shorter
    setup: x = torch.randn(7)
    torch: result = x.split(3)
    paddle: result = paddle.compat.split(x, 3)
  - title:
      zh: 逐块给出长度
      en: Giving every length
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.split([1, 3], dim=1)
    paddle: result = paddle.compat.split(x, [1, 3], dim=1)
older:
  - recipe: split_by_size(self, split_size, dim)
caveats:
  - note:
      zh: 被切分的维度长度为 6 时，照搬的 `x.split(2)` 不报错，却得到 2 块而不是 3 块；不能整除时才报错。要沿用同名方法，须传入各块长度的列表，并把 `dim=` 写成 `axis=`。
      en: Along a dimension of length 6, a copied `x.split(2)` silently gives two pieces instead of three; it raises only if the number does not divide the length. To keep it, pass a list of lengths, and write `axis=` for `dim=`.
    namesake: paddle.Tensor.split
    markdown: false
    example:
      setup: x = torch.arange(6.0)
      torch: result = x.split(2)
      paddle: result = x.split(2)
    remedy: result = paddle.compat.split(x, 2)
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        x.split(2, dim=1)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.compat.split(x, 2, dim=1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
  - shared: split_of_empty
    example:
      setup: x = torch.zeros(0, 4)
      torch: result = len(x.split(2))
      paddle: result = len(paddle.compat.split(x, 2))
