api: torch.nn.init.orthogonal
description:
  zh: '`torch.nn.init.orthogonal_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.orthogonal_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.orthogonal_
  signature: (tensor, gain=1)
composite: true
prose:
  zh: Paddle 只有带下划线的名字，且返回 `None`，之后要继续使用原来的变量。参数与 `torch.nn.init.orthogonal_` 相同，其余差异见该 API。
  en: Paddle has only the name with the underscore, which returns `None`, so go on using the original variable. The parameters are those of `torch.nn.init.orthogonal_`; see it for the other differences.
examples:
  - torch: result = torch.nn.init.orthogonal(torch.empty(2, 5))
    paddle: |-
      result = paddle.empty([2, 5])
      paddle.nn.init.orthogonal_(result)
  - torch: |-
      w = torch.nn.init.orthogonal(torch.empty(2, 5))
      result = w @ w.T
    paddle: |-
      w = paddle.empty([2, 5])
      paddle.nn.init.orthogonal_(w)
      result = w @ w.T
    title:
      zh: 各行相互正交
      en: The rows are orthogonal
