api: torch.Tensor.item
description:
  zh: 把只有一个元素的 Tensor 转成 Python 的数。
  en: Turns a one-element tensor into a Python number.
signature: ()
paddle:
  api: paddle.Tensor.item
  signature: (*args)
params:
  - paddle: args
    note:
      zh: 要取出的元素的下标；给出时 Tensor 可以有多个元素。
      en: The index of the element to take; the tensor may then have many.
examples:
  - setup: loss = torch.tensor([0.5])
    torch: result = loss.item()
    paddle: result = loss.item()
probe:
  inputs:
    self: torch.tensor([2.5])
caveats:
  - note:
      zh: "`x.item()` 照搬即可，不要换成 `float(x)` 或 `int(x)`：在 NumPy 2.4 及以上版本中，`x` 的形状为 `[1]` 时，后两种写法在 Paddle 中会报错。"
      en: "`x.item()` carries over; do not turn it into `float(x)` or `int(x)`: with NumPy 2.4 or later, those raise in Paddle when `x` has shape `[1]`."
    namesake: paddle.Tensor.__float__
    example:
      setup: loss = torch.tensor([0.5])
      torch: result = float(loss)
      paddle: result = float(loss)
    remedy: loss.item()
