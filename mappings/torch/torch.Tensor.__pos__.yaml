api: torch.Tensor.__pos__
description:
  zh: '`+x`：各元素保持不变。'
  en: '`+x`: leaves each element as it is.'
signature: ()
paddle:
  api: paddle.Tensor.__pos__
  signature: ()
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = +x
    paddle: result = +x
