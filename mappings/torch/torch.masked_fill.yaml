api: torch.masked_fill
description:
  zh: 把掩码为真的位置填成同一个值。
  en: Fills the positions where a mask is true with one value.
signature: (input, mask, value)
paddle:
  api: paddle.masked_fill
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
      zh: bool 掩码，会与输入广播。
      en: A bool mask, broadcast against the input.
  - torch: value
    paddle: value
    note:
      zh: 填入的数，也可以是零维 Tensor。
      en: The number to fill in, or a 0-D tensor.
examples:
  - title:
      zh: 屏蔽注意力得分
      en: Masking attention scores
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      mask = torch.tensor([True, False, False, True])
    torch: result = torch.masked_fill(x, mask, float('-inf'))
    paddle: result = paddle.masked_fill(x, mask, float('-inf'))
caveats:
  - shared: fill_value_dtype
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        mask = torch.tensor([True, False, False, True])
        value = torch.tensor(2)
      torch: result = torch.masked_fill(x, mask, value)
      paddle: result = paddle.masked_fill(x, mask, value)
  - shared: no_fill_value_gradient
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        mask = torch.tensor([True, False, True])
        value = torch.tensor(0.5, requires_grad=True)
      torch: |-
        torch.masked_fill(x, mask, value).sum().backward()
        result = value.grad
      paddle: |-
        paddle.masked_fill(x, mask, value).sum().backward()
        result = value.grad
