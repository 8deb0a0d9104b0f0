api: torch.Tensor.__neg__
description:
  zh: '`-x`：逐元素取相反数。'
  en: '`-x`: negates each element.'
signature: ()
paddle:
  api: paddle.Tensor.__neg__
  signature: ()
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = -x
    paddle: result = -x
