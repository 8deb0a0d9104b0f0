api: torch.nn.init.normal
description:
  zh: '`torch.nn.init.normal_` 已弃用的旧名，同样就地初始化 Tensor。'
  en: The deprecated old name of `torch.nn.init.normal_`; it too initialises a tensor in place.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.init.normal_
  signature: (tensor, mean=0.0, std=1.0)
composite: true
prose:
  zh: Paddle 只有带下划线的名字，且返回 `None`，之后要继续使用原来的变量。参数与 `torch.nn.init.normal_` 相同，其余差异见该 API。
  en: Paddle has only the name with the underscore, which returns `None`, so go on using the original variable. The parameters are those of `torch.nn.init.normal_`; see it for the other differences.
examples:
  - torch: result = torch.nn.init.normal(torch.empty(2, 5))
    paddle: |-
      result = paddle.empty([2, 5])
      paddle.nn.init.normal_(result)
  - torch: |-
      w = torch.nn.init.normal(torch.empty(400, 100), std=0.02)
      result = w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.normal_(w, std=0.02)
      result = w.std()
    title:
      zh: 初始值的统计量
      en: Statistics of the initial values
