api: torch.nn.init.normal
description:
  zh: '`torch.nn.init.normal_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.normal_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.normal_
  signature: (tensor, mean=0.0, std=1.0)
composite: true
examples:
  - note:
      zh: 改用带下划线的名字，它返回 `None`。其余差异见 `torch.nn.init.normal_`。
      en: Use the name with the underscore, which returns `None`. For the other differences see `torch.nn.init.normal_`.
    torch: |-
      w = torch.nn.init.normal(torch.empty(400, 100), std=0.02)
      result = w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.normal_(w, std=0.02)
      result = w.std()
