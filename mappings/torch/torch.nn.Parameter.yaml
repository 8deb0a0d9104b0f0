api: torch.nn.Parameter
description:
  zh: 赋给模块的属性后会被登记为可训练参数的 Tensor。
  en: A tensor that is registered as a trainable parameter when assigned to a module's attribute.
signature: (data=None, requires_grad=True)
headline: [data]
paddle:
  api: paddle.nn.Parameter
  signature: (data=None, requires_grad=True)
params:
  - torch: data
    paddle: data
    note:
      zh: 参数的初始值，两者共用内存。
      en: The initial value, whose memory the parameter shares.
  - torch: requires_grad
    paddle: requires_grad
    note:
      zh: 是否为这个参数记录梯度。
      en: Whether gradients are recorded for the parameter.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      w = torch.nn.Parameter(data=x.clone())
      frozen = torch.nn.Parameter(x.clone(), requires_grad=False)
      (w * w * frozen).sum().backward()
      result = w.grad, frozen.requires_grad
    paddle: |-
      w = paddle.nn.Parameter(data=x.clone())
      frozen = paddle.nn.Parameter(x.clone(), requires_grad=False)
      (w * w * frozen).sum().backward()
      result = w.grad, frozen.requires_grad
  - decisive: true
    torch: result = isinstance(torch.nn.LayerNorm(2).weight, torch.nn.Parameter)
    paddle: result = isinstance(paddle.nn.LayerNorm(2).weight, paddle.nn.Parameter)
older:
  - paddle:
      api: paddle.base.framework.EagerParamBase
    recipe: ... if data is None else paddle.base.framework.EagerParamBase.from_tensor(data, trainable=requires_grad)
probe:
  calls:
    - torch.nn.Parameter(sample(2))
alternatives:
  - api: paddle.create_parameter
    note:
      zh: 按形状和初始化器创建参数，是 Paddle 原有的写法。
      en: Paddle's own way, which makes a parameter from a shape and an initialiser.
