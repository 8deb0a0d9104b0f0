api: torch.Tensor.__len__
description:
  zh: '`len(x)`：第一维的长度。'
  en: '`len(x)`: the size of the first dimension.'
signature: ()
paddle:
  api: paddle.Tensor.__len__
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = len(x)
    paddle: result = len(x)
