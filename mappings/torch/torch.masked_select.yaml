api: torch.masked_select
description:
  zh: 取出掩码为真的元素，排成一维 Tensor。
  en: Returns the elements where a mask is true, as a 1-D tensor.
signature: (input, mask, *, out=None)
paddle:
  api: paddle.masked_select
  signature: (x, mask, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 从中取值的 Tensor。
      en: The tensor to pick from.
  - torch: mask
    paddle: mask
    note:
      zh: bool 掩码，会与输入广播。
      en: A bool mask, broadcast against the input.
  - torch: out
    paddle: out
