api: torch.Tensor.round_
description:
  zh: 逐元素舍入到给定的小数位，恰在中间时取偶数；结果写回原 Tensor。
  en: Rounds each element to a number of decimals, with ties going to the even neighbour; the result is written in place.
signature: (*, decimals=0)
paddle:
  api: paddle.Tensor.round_
  signature: (decimals=0, name=None)
params:
  - torch: decimals
    paddle: decimals
    note:
      zh: 保留几位小数；负数表示舍入到十位、百位等。
      en: How many decimals to keep; a negative number rounds to tens, hundreds and so on.
examples:
  - setup: x = torch.tensor([0.5, 1.5, 2.5, -1.26])
    torch: result = x.round_(decimals=1)
    paddle: result = x.round_(decimals=1)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].round_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].round_()
        x.sum().backward()
        result = w.grad
