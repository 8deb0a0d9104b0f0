api: torch.nn.init.dirac_
description:
  zh: 把卷积核就地设为 Dirac 函数，使卷积尽量原样传递各输入通道。
  en: Sets a convolution kernel to the Dirac delta in place, so that it passes on as many input channels as it can.
signature: (tensor, groups=1)
paddle:
  api: paddle.nn.init.dirac_
  signature: (tensor, groups=1)
recipe: paddle.nn.init.dirac_(tensor, groups=groups) or tensor
params:
  - torch: tensor
    paddle: tensor
  - torch: groups
    paddle: groups
    note:
      zh: 卷积的分组数，每组各自保持恒等。
      en: The number of groups in the convolution; each keeps its own identity.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    title:
      zh: 继续使用原来的变量
      en: Going on with the same variable
    torch: result = torch.nn.init.dirac_(torch.empty(2, 2, 3))
    paddle: |-
      result = paddle.empty([2, 2, 3])
      paddle.nn.init.dirac_(result)
  - for: [returns]
    title:
      zh: 分组卷积
      en: A grouped convolution
    torch: |-
      w = torch.nn.init.dirac_(torch.empty(4, 1, 3), groups=2)
      result = w
    paddle: |-
      w = paddle.empty([4, 1, 3])
      paddle.nn.init.dirac_(w, groups=2)
      result = w
caveats:
  - note:
      zh: 传入 `weight.data` 时，Paddle 不报错，参数却没有得到正确的值。
      en: Given `weight.data`, Paddle raises no error but the parameter does not get the right values.
    inputs: [given-data, view]
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(2, 2, 3))
        torch.nn.init.dirac_(w.data)
        result = w
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(2, 2, 3))
        paddle.nn.init.dirac_(w.data)
        result = w
    fix: {call: writing_through(callee)}
