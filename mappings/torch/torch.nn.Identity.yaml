api: torch.nn.Identity
description:
  zh: 原样返回输入的占位层。
  en: A placeholder layer that returns its input.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Identity
  signature: (*args, **kwargs)
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 3.0])
    torch: result = torch.nn.Identity()(x)
    paddle: result = paddle.nn.Identity()(x)
  - title:
      zh: 构造参数被忽略
      en: The constructor ignores its arguments
    setup: x = torch.tensor([1.0, 2.0])
    torch: result = torch.nn.Identity(64)(x)
    paddle: result = paddle.nn.Identity(64)(x)
probe:
  calls: ['torch.nn.Identity(3, 4)(sample(2, 3))']
