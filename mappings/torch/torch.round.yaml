api: torch.round
description:
  zh: 逐元素舍入到给定的小数位，恰在中间时取偶数。
  en: Rounds each element to a number of decimals, with ties going to the even neighbour.
signature: (input, *, decimals=0, out=None)
paddle:
  api: paddle.round
  signature: (x, decimals=0, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要舍入的数值。
      en: The values to round.
  - torch: decimals
    paddle: decimals
    note:
      zh: 保留几位小数；负数表示舍入到十位、百位等。
      en: How many decimals to keep; a negative number rounds to tens, hundreds and so on.
  - torch: out
    paddle: out
examples:
  - setup: x = torch.tensor([0.5, 1.5, 2.5, -1.26])
    torch: result = torch.round(x, decimals=1)
    paddle: result = paddle.round(x, decimals=1)
