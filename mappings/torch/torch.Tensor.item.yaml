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
      zh: 在 NumPy 2.4 及以上版本中，对形状为 `[1]` 的 Paddle Tensor 调用 `float` 或 `int` 会报错，而 `item()` 不受影响，应一律使用它。
      en: With NumPy 2.4 or later, `float` or `int` of a Paddle tensor of shape `[1]` raises. `item()` is unaffected, so always use it.
    namesake: paddle.Tensor.__float__
    example:
      setup: loss = torch.tensor([0.5])
      torch: result = float(loss)
      paddle: result = float(loss)
    remedy: loss.item()
