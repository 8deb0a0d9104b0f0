api: torch.Tensor.masked_select
description:
  zh: 取出掩码为真的元素，排成一维 Tensor。
  en: Returns the elements where a mask is true, as a 1-D tensor.
signature: (mask)
paddle:
  api: paddle.Tensor.masked_select
  signature: (mask, name=None, *, out=None)
params:
  - torch: mask
    paddle: mask
    note:
      zh: bool 掩码，会与输入广播。
      en: A bool mask, broadcast against the input.
  - paddle: out
