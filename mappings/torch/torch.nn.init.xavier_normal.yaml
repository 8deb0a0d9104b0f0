api: torch.nn.init.xavier_normal
description:
  zh: '`torch.nn.init.xavier_normal_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.xavier_normal_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.xavier_normal_
  signature: (tensor, gain=1.0, fan_in=None, fan_out=None)
composite: true
examples:
  - note:
      zh: 改用带下划线的名字，它返回 `None`。其余差异见 `torch.nn.init.xavier_normal_`。
      en: Use the name with the underscore, which returns `None`. For the other differences see `torch.nn.init.xavier_normal_`.
    torch: |-
      w = torch.nn.init.xavier_normal(torch.empty(64, 16, 3, 3))
      result = w.std()
    paddle: |-
      w = paddle.empty([64, 16, 3, 3])
      paddle.nn.init.xavier_normal_(w)
      result = w.std()
