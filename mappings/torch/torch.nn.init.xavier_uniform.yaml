api: torch.nn.init.xavier_uniform
description:
  zh: '`torch.nn.init.xavier_uniform_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.xavier_uniform_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.xavier_uniform_
  signature: (tensor, gain=1.0, fan_in=None, fan_out=None)
composite: true
prose:
  zh: '`tensor` 和 `gain` 原样传入。Paddle 的函数返回 `None`，之后要继续使用原来的变量；其余差异见 `torch.nn.init.xavier_uniform_`。'
  en: Pass `tensor` and `gain` unchanged. Paddle’s function returns `None`, so go on using the original variable. For the other differences see `torch.nn.init.xavier_uniform_`.
examples:
  - torch: |-
      w = torch.nn.init.xavier_uniform(torch.empty(64, 16, 3, 3))
      result = w.std()
    paddle: |-
      w = paddle.empty([64, 16, 3, 3])
      paddle.nn.init.xavier_uniform_(w)
      result = w.std()
