api: torch.nn.init.dirac
description:
  zh: '`torch.nn.init.dirac_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.dirac_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.dirac_
  signature: (tensor, groups=1)
composite: true
examples:
  - note:
      zh: 改用带下划线的名字，它返回 `None`。其余差异见 `torch.nn.init.dirac_`。
      en: Use the name with the underscore, which returns `None`. For the other differences see `torch.nn.init.dirac_`.
    torch: result = torch.nn.init.dirac(torch.empty(2, 2, 3))
    paddle: |-
      result = paddle.empty([2, 2, 3])
      paddle.nn.init.dirac_(result)
