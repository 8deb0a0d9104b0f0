api: torch.nn.GaussianNLLLoss
description:
  zh: 目标服从正态分布时的负对数似然，均值和方差都由模型预测。
  en: The negative log-likelihood of a normal target whose mean and variance are predicted.
signature: (*, full=False, eps=1e-06, reduction='mean')
paddle:
  api: paddle.nn.GaussianNLLLoss
  signature: (full=False, epsilon=1e-06, reduction='mean', name=None)
params:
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
    inputs: [gradient]
    example:
      setup: |-
        x = torch.tensor([0.5, -1.0], requires_grad=True)
        y = torch.tensor([1.0, 1.0])
        var = torch.tensor([0.5, 2.0], requires_grad=True)
      torch: |-
        torch.nn.GaussianNLLLoss()(x, y, var).backward()
        result = var.grad
      paddle: |-
        paddle.nn.GaussianNLLLoss()(x, y, var).backward()
        result = var.grad
    fix: {call: as_layer(gaussian_nll_by_formula)}
  - note:
      zh: 方差是 Python 浮点数时 Paddle 会报错。
      en: With a Python float as the variance Paddle raises.
    if: isinstance(forward[2], float)
    example:
      setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
      torch: result = torch.nn.GaussianNLLLoss()(x, y, 0.5)
      paddle: result = paddle.nn.GaussianNLLLoss()(x, y, 0.5)
    fix: {call: as_layer(gaussian_nll_by_formula)}
  - note:
      zh: 方差的形状与预测值不同、需要广播时，Paddle 可能报错。
      en: Where the variance has another shape than the prediction and must be broadcast, Paddle may raise.
    if: torch.is_tensor(forward[2]) and forward[2].shape != forward[0].shape
    markdown: false
    example:
      setup: x, y, var = torch.tensor([[0.5], [-1.0]]), torch.tensor([[1.0], [1.0]]), torch.tensor([[2.0]])
      torch: result = torch.nn.GaussianNLLLoss()(x, y, var)
      paddle: result = paddle.nn.GaussianNLLLoss()(x, y, var)
    fix: {call: as_layer(gaussian_nll_by_formula)}
