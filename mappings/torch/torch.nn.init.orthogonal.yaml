api: torch.nn.init.orthogonal
description:
  zh: '`torch.nn.init.orthogonal_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.orthogonal_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.orthogonal_
  signature: (tensor, gain=1)
composite: true
examples:
  - note:
      zh: 改用带下划线的名字，它返回 `None`。其余差异见 `torch.nn.init.orthogonal_`。
      en: Use the name with the underscore, which returns `None`. For the other differences see `torch.nn.init.orthogonal_`.
    torch: |-
      w = torch.nn.init.orthogonal(torch.empty(2, 5))
      result = w @ w.T
    paddle: |-
      w = paddle.empty([2, 5])
      paddle.nn.init.orthogonal_(w)
      result = w @ w.T
