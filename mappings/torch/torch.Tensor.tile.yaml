api: torch.Tensor.tile
description:
  zh: 把整个 Tensor 沿各维度平铺若干次。
  en: Tiles the whole tensor a number of times along each dimension.
signature: (dims)
paddle:
  api: paddle.Tensor.tile
  signature: (repeat_times, name=None)
params:
  - torch: dims
    paddle: repeat_times
    keyword_alias: true
    note:
      zh: 各维重复的次数；个数少于维数时，靠前的维度不重复。
      en: How often to repeat along each dimension; with too few, the leading dimensions are not repeated.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.tile((2, 1))
    paddle: result = x.tile((2, 1))
caveats:
  - shared: integers_one_by_one
    if: "'*dims' in passed"
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = x.tile(2, 1)
      paddle: result = x.tile(2, 1)
alternatives:
  - api: paddle.Tensor.repeat
    note:
      zh: 也接受逐个列出的整数。
      en: Also takes the integers one by one.
