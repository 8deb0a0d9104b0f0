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
      zh: Paddle 的 BatchNorm 把滑动统计量存为参数，`requires_grad_(True)` 会把它们也标为需要梯度。
      en: Paddle's BatchNorm keeps its running statistics as parameters, so `requires_grad_(True)` marks them as needing gradients too.
    if: requires_grad and any(hasattr(layer, 'running_mean') for layer in self.modules())
    signs: ['*BatchNorm*']
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        model.requires_grad_(True)
        result = sum(p.requires_grad for p in model.parameters())
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        model.requires_grad_(True)
        result = sum(p.requires_grad for p in model.parameters())
    fix: {result: with_statistics_frozen(result)}
