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
examples:
  - title:
      zh: 填入零维 Tensor 的值
      en: Filling from a 0-D tensor
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      value = torch.tensor(2.5)
    torch: result = x.fill_(value)
    paddle: result = x.fill_(value.item())
  - title:
      zh: 修改需要梯度的 Tensor 的一部分
      en: Changing part of a tensor that needs gradients
    setup: w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
    torch: |-
      x = w * 1
      x[1:3].fill_(2.0)
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      x[1:3] = 2.0
      x.sum().backward()
      result = x, w.grad
probe:
  inputs:
    value: '2.0'
caveats:
  - note:
      zh: Paddle 只接受 Python 数，零维 Tensor 要先调用 `item()`。
      en: Paddle takes only a Python number; call `item()` on a 0-D tensor.
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        value = torch.tensor(2.5)
      torch: result = x.fill_(value)
      paddle: result = x.fill_(value)
  - shared: in_place_on_view_gradient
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
