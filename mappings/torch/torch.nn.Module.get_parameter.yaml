api: torch.nn.Module.get_parameter
description:
  zh: 按完整的名字取出一个参数。
  en: Looks up a parameter by its full name.
signature: (target)
paddle:
  api: paddle.nn.Module.get_parameter
  signature: (target)
params:
  - torch: target
    paddle: target
    note:
      zh: 参数的完整名字，各级之间用点隔开，如 `'head.bias'`。
      en: The parameter's full dotted name, such as `'head.bias'`.
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      result = model.get_parameter('0.bias')
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      result = model.get_parameter('0.bias')
