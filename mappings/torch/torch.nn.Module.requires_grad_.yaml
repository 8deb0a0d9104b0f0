api: torch.nn.Module.requires_grad_
description:
  zh: 就地设置模块的全部参数是否需要梯度，常用于冻结。
  en: Sets in place whether all the module's parameters need gradients, often to freeze them.
signature: (requires_grad=True)
paddle:
  api: paddle.nn.Module.requires_grad_
  signature: (requires_grad=True)
params:
  - torch: requires_grad
    paddle: requires_grad
    note:
      zh: 是否为这些参数记录梯度。
      en: Whether gradients are recorded for the parameters.
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3)
      model.requires_grad_(False)
      result = [p.requires_grad for p in model.parameters()]
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.requires_grad_(False)
      result = [p.requires_grad for p in model.parameters()]
  - title:
      zh: 解冻含有 BatchNorm 的模型
      en: Unfreezing a model with BatchNorm
    torch: |-
      model = torch.nn.BatchNorm1d(2)
      model.requires_grad_(True)
      result = model.weight.requires_grad, model.running_mean.requires_grad
    paddle: |-
      model = paddle.nn.BatchNorm1D(2)
      for name, p in model.named_parameters():
          p.stop_gradient = name.split('.')[-1] in ('_mean', '_variance')
      result = model.weight.requires_grad, model._mean.requires_grad
caveats:
  - note:
      zh: Paddle 的 BatchNorm 把滑动统计量存为参数，`requires_grad_(True)` 会把它们也标为需要梯度。请随后把 `_mean` 和 `_variance` 的 `stop_gradient` 设回 `True`。
      en: Paddle's BatchNorm keeps its running statistics as parameters, so `requires_grad_(True)` marks them as needing gradients too. Afterwards, set `stop_gradient` of `_mean` and `_variance` back to `True`.
    if: requires_grad
    inputs: [later-use]
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        result = model.requires_grad_(True).running_mean.requires_grad
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        result = model.requires_grad_(True)._mean.requires_grad
    remedy: |-
      model = paddle.nn.BatchNorm1D(2)
      model.requires_grad_(True)
      model._mean.stop_gradient = model._variance.stop_gradient = True
      result = model._mean.requires_grad
