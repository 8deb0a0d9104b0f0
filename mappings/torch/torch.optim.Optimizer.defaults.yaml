api: torch.optim.Optimizer.defaults
description:
  zh: 构造优化器时给出的超参数。
  en: The settings that the optimiser was built with.
prose:
  zh: Paddle 把各个超参数存成私有属性；`get_lr()` 得到的是当前的学习率，而不是初始值。
  en: Paddle keeps each setting in a private attribute, and `get_lr()` gives the present learning rate, not the first.
examples:
  - setup: a, b = torch.nn.Parameter(torch.ones(2)), torch.nn.Parameter(torch.ones(3))
    torch: |-
      optimizer = torch.optim.Adam([a, b], lr=0.5, betas=(0.8, 0.9), eps=1e-6)
      result = optimizer.defaults['lr'], optimizer.defaults['betas'], optimizer.defaults['eps']
    paddle: |-
      optimizer = paddle.optimizer.Adam(0.5, beta1=0.8, beta2=0.9, epsilon=1e-6, parameters=[a, b])
      result = optimizer.get_lr(), (optimizer._beta1, optimizer._beta2), optimizer._epsilon
