api: torch.nn.Module.register_parameter
description:
  zh: 以给定的名字注册一个参数。
  en: Registers a parameter under the given name.
signature: (name, param)
paddle:
  api: paddle.nn.Module.register_parameter
  signature: (name, param)
params:
  - torch: name
    paddle: name
    note:
      zh: 参数的名字，也是访问它的属性名。
      en: The parameter's name, and the attribute that gives it.
  - torch: param
    paddle: param
    note:
      zh: 要注册的参数；为 `None` 时只占住这个名字。
      en: The parameter; `None` only reserves the name.
examples:
  - torch: |-
      model = torch.nn.Module()
      model.register_parameter('scale', torch.nn.Parameter(torch.ones(2)))
      model.register_parameter('bias', None)
      result = dict(model.named_parameters()), model.bias
    paddle: |-
      model = paddle.nn.Module()
      model.register_parameter('scale', paddle.nn.Parameter(paddle.ones(2)))
      model.register_parameter('bias', None)
      result = dict(model.named_parameters()), model.bias
older:
  - paddle:
      api: paddle.nn.Layer.add_parameter
      signature: (name, parameter)
    params:
      - torch: param
        paddle: parameter
