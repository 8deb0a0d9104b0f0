api: torch.Tensor.__invert__
description:
  zh: '`~x`：掩码取反，或整数按位取反。'
  en: '`~x`: inverts a mask, or the bits of integers.'
signature: ()
paddle:
  api: paddle.Tensor.__invert__
  signature: ()
examples:
  - setup: x = torch.tensor([5, 12, 7])
    torch: result = ~(x > 6), ~x
    paddle: result = ~(x > 6), ~x
