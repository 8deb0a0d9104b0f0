api: torch.Tensor.repeat
description:
  zh: 把整个 Tensor 沿各维度平铺若干次。
  en: Tiles the whole tensor a number of times along each dimension.
signature: (*repeats)
paddle:
  api: paddle.Tensor.repeat
  signature: (repeats)
params:
  - torch: repeats
    paddle: repeats
    note:
      zh: 各维重复的次数，个数不少于维数；多出的会在前面增加维度。
      en: How often to repeat along each dimension; at least one for each, and extra ones add leading dimensions.
examples:
  - note:
      zh: Paddle 同样接受逐个列出的整数。
      en: Paddle also takes the integers one by one.
    setup: x = torch.tensor([[1.0], [2.0]])
    torch: result = x.repeat(2, 1, 3)
    paddle: result = x.repeat(2, 1, 3)
older:
  - paddle:
      api: paddle.Tensor.tile
      signature: (repeat_times, name=None)
    params:
      - torch: '*repeats'
        paddle: repeat_times
        convert: repeats
alternatives:
  - api: paddle.Tensor.tile
    note:
      zh: 结果相同，但次数必须写成一个列表或元组。
      en: Gives the same result, but the counts must be one list or tuple.
