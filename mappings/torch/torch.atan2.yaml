api: torch.atan2
description:
  zh: 求点 `(other, input)` 的辐角，即区分象限的 `input / other` 的反正切，单位为弧度。
  en: 'The angle of the point `(other, input)` in radians: the arctangent of `input / other` in the right quadrant.'
signature: (input, other, *, out=None)
paddle:
  api: paddle.atan2
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 点的纵坐标；注意它在 Paddle 中名为 `x`。
      en: The vertical coordinate, although Paddle names it `x`.
  - torch: other
    paddle: y
    note:
      zh: 点的横坐标；注意它在 Paddle 中名为 `y`。
      en: The horizontal coordinate, although Paddle names it `y`.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x, y = torch.tensor([1.0, -2.0]), torch.tensor([-3.0, 4.0])
      out = torch.zeros(2)
    torch: result = torch.atan2(x, y, out=out)
    paddle: result = paddle.assign(paddle.atan2(x, y), out)
caveats:
  - note:
      zh: 输入是整数时，PyTorch 返回 float32，Paddle 返回 float64。
      en: For integer inputs PyTorch returns float32 and Paddle float64.
    inputs: [integer]
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        y = torch.tensor([2, -3, 5])
      torch: torch.atan2(x, y)
      paddle: paddle.atan2(x, y)
    fix:
      arguments:
        input: promoted(input, 1.0)
        other: promoted(other, 1.0)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.atan2(x, y)
      paddle: paddle.atan2(x, y)
  - note:
      zh: 两个输入同时为 0 时，PyTorch 的梯度是 0，Paddle 的是 NaN。先用 `paddle.where` 把这些位置的 `other` 换成 1，算完再把这些位置的结果乘以 0。
      en: Where both inputs are 0, the gradient is 0 in PyTorch and NaN in Paddle. Replace `other` by 1 there with `paddle.where`, and multiply the result by 0 there.
    if: ((input == 0) & (other == 0)).any()
    inputs: [gradient]
    usual: true
    example:
      setup: |-
        x = torch.tensor([0.0, 1.0], requires_grad=True)
        y = torch.tensor([0.0, 2.0])
      torch: |-
        torch.atan2(x, y).sum().backward()
        result = x.grad
      paddle: |-
        paddle.atan2(x, y).sum().backward()
        result = x.grad
    remedy: |-
      origin = (x == 0) & (y == 0)
      paddle.atan2(x, paddle.where(origin, 1.0, y)).multiply((~origin).astype(x.dtype)).sum().backward()
      result = x.grad
