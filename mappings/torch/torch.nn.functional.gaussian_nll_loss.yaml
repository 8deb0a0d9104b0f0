api: torch.nn.functional.gaussian_nll_loss
description:
  zh: 目标服从正态分布时的负对数似然，均值和方差都由模型预测。
  en: The negative log-likelihood of a normal target whose mean and variance are predicted.
signature: (input, target, var, full=False, eps=1e-06, reduction='mean')
paddle:
  api: paddle.nn.functional.gaussian_nll_loss
  signature: (input, label, variance, full=False, epsilon=1e-06, reduction='mean', name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 预测的均值。
      en: The predicted mean.
  - torch: target
    paddle: label
    note:
      zh: 观测值。
      en: The observed values.
  - torch: var
    paddle: variance
    note:
      zh: 预测的方差。
      en: The predicted variance.
  - torch: full
    paddle: full
    note:
      zh: 是否加上常数项 `0.5 * log(2 * pi)`。
      en: Whether the constant `0.5 * log(2 * pi)` is added.
  - torch: eps
    paddle: epsilon
    note:
      zh: 方差的下限。
      en: The lower limit on the variance.
  - torch: reduction
    paddle: reduction
caveats:
  - note:
      zh: Paddle 不对方差求导，也不报错，预测方差的那部分网络因此得不到训练。
      en: Paddle silently does not differentiate by the variance, so the part of the network that predicts it is not trained.
    if: not isinstance(var, float) and var.requires_grad
    inputs: [gradient]
    example:
      setup: |-
        x = torch.tensor([0.5, -1.0], requires_grad=True)
        y = torch.tensor([1.0, 1.0])
        var = torch.tensor([0.5, 2.0], requires_grad=True)
      torch: |-
        torch.nn.functional.gaussian_nll_loss(x, y, var).backward()
        result = var.grad
      paddle: |-
        paddle.nn.functional.gaussian_nll_loss(x, y, var).backward()
        result = var.grad
    fix: {call: gaussian_nll_by_formula}
  - note:
      zh: 方差是 Python 浮点数时 Paddle 会报错。
      en: Paddle raises an error where the variance is a Python float.
    if: isinstance(var, float)
    example:
      setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
      torch: result = torch.nn.functional.gaussian_nll_loss(x, y, 0.5)
      paddle: result = paddle.nn.functional.gaussian_nll_loss(x, y, 0.5)
    fix: {call: gaussian_nll_by_formula}
