api: torch.nn.Softmax2d
description:
  zh: 在图像的每个位置上，沿通道维做 softmax。
  en: Softmax over the channels at each position of an image.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Softmax2D
  signature: (name=None)
prose:
  zh: 两边的构造函数都不需要参数。
  en: Neither constructor needs an argument.
examples:
  - setup: x = torch.randn(2, 3, 2, 2)
    torch: result = torch.nn.Softmax2d()(x)
    paddle: result = paddle.nn.Softmax2D()(x)
