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
      zh: 参数仍是 `(tensor, val)`。Paddle 返回 `None`，之后要继续使用传入的 Tensor。
      en: The arguments are still `(tensor, val)`. Paddle returns `None`, so go on using the tensor that was passed.
    torch: result = torch.nn.init.constant(torch.empty(2, 3), 0.3)
    paddle: |-
      result = paddle.empty(2, 3)
      paddle.nn.init.constant_(result, 0.3)
