api: torch.nn.init.constant
description:
  zh: '`torch.nn.init.constant_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.constant_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.constant_
  signature: (tensor, val)
composite: true
examples:
  - note:
      zh: 改用带下划线的名字，它返回 `None`。其余差异见 `torch.nn.init.constant_`。
      en: Use the name with the underscore, which returns `None`. For the other differences see `torch.nn.init.constant_`.
    torch: |-
      w = torch.nn.init.constant(torch.empty(2, 3), 0.3)
      result = w
    paddle: |-
      w = paddle.empty([2, 3])
      paddle.nn.init.constant_(w, 0.3)
      result = w
