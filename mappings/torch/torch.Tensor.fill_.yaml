api: torch.Tensor.fill_
description:
  zh: 就地把所有元素设为同一个值。
  en: Sets every element to one value, in place.
signature: (value)
paddle:
  api: paddle.Tensor.fill_
  signature: (value)
params:
  - torch: value
    paddle: value
    note:
      zh: 填入的值。
      en: The value to fill in.
probe:
  inputs:
    value: '2.0'
caveats:
  - note:
      zh: '`value` 是 Tensor 时 Paddle 会报错，它只接受 Python 数值。'
      en: When `value` is a tensor, Paddle raises, as it takes only a Python number.
    if: torch.is_tensor(value)
    fix: {arguments: {value: value.item()}}
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        value = torch.tensor(2.5)
      torch: result = x.fill_(value)
      paddle: result = x.fill_(value)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].fill_(2.0)
        x.sum().backward()
        result = x, w.grad
      paddle: |-
        x = w * 1
        x[1:3].fill_(2.0)
        x.sum().backward()
        result = x, w.grad
    remedy: |-
      x = w * 1
      x[1:3] = 2.0
      x.sum().backward()
      result = x, w.grad
