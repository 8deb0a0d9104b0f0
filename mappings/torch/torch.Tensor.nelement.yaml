api: torch.Tensor.nelement
description:
  zh: 返回元素的总数。
  en: Returns the total number of elements.
signature: ()
paddle:
  api: paddle.Tensor.size
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.nelement()
    paddle: result = x.size
