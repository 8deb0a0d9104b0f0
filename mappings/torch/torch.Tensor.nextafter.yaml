api: torch.Tensor.nextafter
description:
  zh: 逐元素求从 `self` 朝 `other` 方向紧邻的下一个浮点数。
  en: The next representable floating-point value after `self` in the direction of `other`, element-wise.
signature: (other)
paddle:
  api: paddle.Tensor.nextafter
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 前进的方向，结果向它靠近一步。
      en: The values to take one step towards.
examples:
  - title:
      zh: 量出一步的大小
      en: Measuring the step
    setup: |-
      x = torch.tensor([1.0, 2.0])
      y = torch.tensor([2.0, 0.0])
    torch: result = (x.nextafter(y) - x) * 2 ** 23
    paddle: result = (x.nextafter(y) - x) * 2 ** 23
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
        y = x.nextafter(other)
        y.sin().sum().backward()
        result = x.grad
      paddle: |-
        y = x.nextafter(other)
        y.sin().sum().backward()
        result = x.grad
    remedy: |-
      y = x + (x.nextafter(other) - x).detach()
      y.sin().sum().backward()
      result = x.grad
