api: torch.nn.ParameterList.append
description:
  zh: 在末尾添加一个参数。
  en: Adds a parameter at the end.
signature: (value)
paddle:
  api: paddle.nn.ParameterList.append
  signature: (parameter)
prose:
  zh: PyTorch 会自动包装普通 Tensor，Paddle 则报错，要先用 `paddle.nn.Parameter` 包装。
  en: PyTorch wraps a plain tensor, while Paddle raises; wrap it in `paddle.nn.Parameter` first.
params:
  - torch: value
    paddle: parameter
    note:
      zh: 要添加的参数。
      en: The parameter to add.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      weights = nn.ParameterList()
      weights.append(nn.Parameter(x))
      result = weights[0]
    paddle: |-
      weights = nn.ParameterList()
      weights.append(nn.Parameter(x))
      result = weights[0]
