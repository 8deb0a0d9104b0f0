api: torch.nn.init.uniform
description:
  zh: '`torch.nn.init.uniform_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.uniform_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.uniform_
  signature: (tensor, a=0.0, b=1.0)
composite: true
prose:
  zh: '`tensor`、`a` 和 `b` 原样传入。Paddle 的函数返回 `None`，之后要继续使用原来的变量；其余差异见 `torch.nn.init.uniform_`。'
  en: Pass `tensor`, `a` and `b` unchanged. Paddle’s function returns `None`, so go on using the original variable. For the other differences see `torch.nn.init.uniform_`.
examples:
  - torch: |-
      w = torch.nn.init.uniform(torch.empty(400, 100), -0.1, 0.3)
      result = w.mean(), w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.uniform_(w, -0.1, 0.3)
      result = w.mean(), w.std()
