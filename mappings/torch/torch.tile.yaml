api: torch.tile
description:
  zh: 把整个 Tensor 沿各维度平铺若干次。
  en: Tiles the whole tensor a number of times along each dimension.
signature: (input, dims)
paddle:
  api: paddle.tile
  signature: (x, repeat_times, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要平铺的 Tensor。
      en: The tensor to tile.
  - torch: dims
    paddle: repeat_times
    keyword_alias: true
    note:
      zh: 各维重复的次数；个数少于维数时，靠前的维度不重复。
      en: How often to repeat along each dimension; with too few, the leading dimensions are not repeated.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.tile(x, (2, 1))
    paddle: result = paddle.tile(x, (2, 1))
