api: torch.nn.init.eye
description:
  zh: '`torch.nn.init.eye_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.eye_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.eye_
  signature: (tensor)
composite: true
examples:
  - note:
      zh: 改用带下划线的名字，参数不变；Paddle 返回 `None`，要继续使用传入的 Tensor。其余差异见 `torch.nn.init.eye_`。
      en: Use the name with the underscore and the same arguments. Paddle returns `None`, so go on with the tensor passed in. For the other differences see `torch.nn.init.eye_`.
    torch: result = torch.nn.init.eye(torch.empty(2, 3))
    paddle: |-
      result = paddle.empty([2, 3])
      paddle.nn.init.eye_(result)
