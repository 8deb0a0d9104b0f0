api: torch.nextafter
description:
  zh: 逐元素求从 `input` 朝 `other` 方向紧邻的下一个浮点数。
  en: The next representable floating-point value after `input` in the direction of `other`, element-wise.
signature: (input, other, *, out=None)
paddle:
  api: paddle.nextafter
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 出发的浮点数。
      en: The values to start from.
  - torch: other
    paddle: y
    note:
      zh: 前进的方向，结果向它靠近一步。
      en: The values to take one step towards.
  - torch: out
examples:
  - title:
      zh: 量出一步的大小
      en: Measuring the step
    setup: |-
      x = torch.tensor([1.0, 2.0])
      y = torch.tensor([2.0, 0.0])
    torch: result = (torch.nextafter(x, y) - x) * 2 ** 23
    paddle: result = (paddle.nextafter(x, y) - x) * 2 ** 23
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.empty(2, 2)
    torch: result = torch.nextafter(x, y, out=out)
    paddle: result = paddle.assign(paddle.nextafter(x, y), out)
caveats:
  - note:
      zh: 输入需要梯度时，PyTorch 把梯度原样传给输入，Paddle 的结果则不带梯度。
      en: When the input needs a gradient, PyTorch passes the gradient straight to the input, while Paddle’s result carries none.
    inputs: [gradient]
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0], requires_grad=True)
        other = torch.tensor([3.0, 0.0])
      torch: |-
        y = torch.nextafter(x, other)
        y.sin().sum().backward()
        result = x.grad
      paddle: |-
        y = paddle.nextafter(x, other)
        y.sin().sum().backward()
        result = x.grad
    remedy: |-
      y = x + (paddle.nextafter(x, other) - x).detach()
      y.sin().sum().backward()
      result = x.grad
