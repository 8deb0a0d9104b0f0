api: torch.Tensor.masked_fill_
description:
  zh: 把掩码为真的位置填成同一个值，直接修改原 Tensor。
  en: Fills the positions where a mask is true with one value, in place.
signature: (mask, value)
paddle:
  api: paddle.Tensor.masked_fill_
  signature: (mask, value, name=None)
params:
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
    torch: result = x.masked_fill_(mask, float('-inf'))
    paddle: result = x.masked_fill_(mask, float('-inf'))
caveats:
  - shared: fill_value_dtype
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        mask = torch.tensor([True, False, False, True])
        value = torch.tensor(2)
      torch: result = x.masked_fill_(mask, value)
      paddle: result = x.masked_fill_(mask, value)
  - shared: no_fill_value_gradient
    fix: {call: written_back(masked_fill_by_where)}
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        mask = torch.tensor([True, False, True])
        value = torch.tensor(0.5, requires_grad=True)
      torch: |-
        x.clone().masked_fill_(mask, value).sum().backward()
        result = value.grad
      paddle: |-
        x.clone().masked_fill_(mask, value).sum().backward()
        result = value.grad
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        mask = torch.tensor([True, False])
      torch: |-
        x = w * 1
        x[1:3].masked_fill_(mask, 0.0)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].masked_fill_(mask, 0.0)
        x.sum().backward()
        result = w.grad
