api: torch.Tensor.pow_
description:
  zh: 逐元素求幂，即 `self ** exponent`；结果写回原 Tensor。
  en: Raises to a power element-wise, `self ** exponent`; the result is written in place.
signature: (exponent)
paddle:
  api: paddle.Tensor.pow_
  signature: (y, name=None)
recipe: paddle.assign(self.clone() ** exponent, self) if paddle.is_tensor(exponent) else self.pow_(exponent)
params:
  - torch: exponent
    paddle: y
    differs: type
    note:
      zh: 指数。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Python 数值。
      en: The exponent. A tensor or a Python number in PyTorch; only a Python number in Paddle.
examples:
  - for: [exponent]
    title:
      zh: 指数是 Tensor
      en: A tensor as the exponent
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 5.0])
    torch: result = x.pow_(y)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old ** y, x)
probe:
  inputs:
    exponent: '2'
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].pow_(2.0)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].pow_(2.0)
        x.sum().backward()
        result = w.grad
