api: torch.nn.utils.clip_grad_value_
description:
  zh: 把梯度的每个元素就地限制在给定的范围内。
  en: Clamps every element of the gradients in place.
signature: (parameters, clip_value, foreach=None)
paddle:
  api: paddle.nn.utils.clip_grad_value_
  signature: (parameters, clip_value)
params:
  - torch: parameters
    paddle: parameters
    note:
      zh: 梯度要被裁剪的一个或一组参数。
      en: The parameter or parameters whose gradients are clipped.
  - torch: clip_value
    paddle: clip_value
    note:
      zh: 梯度绝对值的上限。
      en: The limit on a gradient's absolute value.
  - torch: foreach
    action: drop
    note:
      zh: 是否把多个梯度合在一起处理，只影响速度。
      en: Whether to handle many gradients at once; this affects only speed.
examples:
  - setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      ((w + b) ** 2).sum().backward()
      torch.nn.utils.clip_grad_value_([w, b], 4.0)
      result = w.grad, b.grad
    paddle: |-
      ((w + b) ** 2).sum().backward()
      paddle.nn.utils.clip_grad_value_([w, b], 4.0)
      result = w.grad, b.grad
