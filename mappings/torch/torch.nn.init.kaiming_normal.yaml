api: torch.nn.init.kaiming_normal
description:
  zh: '`torch.nn.init.kaiming_normal_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.kaiming_normal_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.kaiming_normal_
  signature: (tensor, a=0, mode='fan_in', nonlinearity='leaky_relu')
composite: true
examples:
  - note:
      zh: 改用带下划线的名字，它返回 `None`。其余差异见 `torch.nn.init.kaiming_normal_`。
      en: Use the name with the underscore, which returns `None`. For the other differences see `torch.nn.init.kaiming_normal_`.
    torch: |-
      w = torch.nn.init.kaiming_normal(torch.empty(64, 16, 3, 3))
      result = w.std()
    paddle: |-
      w = paddle.empty([64, 16, 3, 3])
      paddle.nn.init.kaiming_normal_(w)
      result = w.std()
