api: torch.Tensor.zero_
description:
  zh: 就地把所有元素置为 0。
  en: Sets every element to zero in place.
signature: ()
paddle:
  api: paddle.Tensor.zero_
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      x[:, 0].zero_()
      result = x
    paddle: |-
      x[:, 0].zero_()
      result = x
