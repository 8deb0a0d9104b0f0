api: torch.optim.Optimizer.defaults
description:
  zh: 构造优化器时给出的超参数。
  en: The settings that the optimiser was built with.
prose:
  zh: Paddle 把各个超参数存成私有属性，如 Adam 的 `_beta1`、`_beta2` 和 `_epsilon`；`get_lr()` 得到的是当前的学习率，而不是初始值。
  en: Paddle keeps each setting in a private attribute, such as Adam's `_beta1`, `_beta2` and `_epsilon`, and `get_lr()` gives the present learning rate, not the first.
examples:
  - setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Adam([w], lr=0.5, betas=(0.8, 0.9))
      result = optimizer.defaults['lr'], optimizer.defaults['betas']
    paddle: |-
      optimizer = paddle.optimizer.Adam(0.5, beta1=0.8, beta2=0.9, parameters=[w])
      result = optimizer.get_lr(), (optimizer._beta1, optimizer._beta2)
