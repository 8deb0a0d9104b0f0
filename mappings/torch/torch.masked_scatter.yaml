api: torch.masked_scatter
description:
  zh: 把 `source` 的元素按顺序依次填入掩码为真的位置。
  en: Fills the positions where a mask is true with the elements of `source`, in order.
signature: (input, mask, source)
paddle:
  api: paddle.masked_scatter
  signature: (x, mask, value, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 被填充的 Tensor，掩码为假处保持原值。
      en: The tensor to fill; it keeps its values where the mask is false.
  - torch: mask
    paddle: mask
    note:
      zh: bool 掩码，会广播到输入的形状。
      en: A bool mask, broadcast to the input's shape.
  - torch: source
    paddle: value
    note:
      zh: 展平后从头取用的值，个数不能少于掩码中为真的位置。
      en: Values used from the start once flattened; at least as many as the mask has true positions.
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      mask = torch.tensor([True, False, False, True])
      source = -torch.arange(1.0, 9.0)
    torch: result = torch.masked_scatter(x, mask, source)
    paddle: result = paddle.masked_scatter(x, mask, source)
