api: torch.optim.Optimizer.state
description:
  zh: 每个参数的优化状态，如 Adam 的两个矩。
  en: Each parameter’s state, such as Adam’s two moments.
prose:
  zh: Paddle 把状态存在私有属性 `_accumulators` 中，先按状态的名称、再按参数的名字查找。
  en: Paddle keeps the state in the private `_accumulators`, filed by the state’s name and then by the parameter’s.
examples:
  - setup: a, b = torch.nn.Parameter(torch.ones(2)), torch.nn.Parameter(torch.ones(3))
    torch: |-
      optimizer = torch.optim.Adam([a, b], lr=0.5, betas=(0.8, 0.9), eps=1e-6)
      (a.sum() + b.sum()).backward()
      optimizer.step()
      result = optimizer.state[a]['exp_avg'], optimizer.state[a]['exp_avg_sq']
    paddle: |-
      optimizer = paddle.optimizer.Adam(0.5, beta1=0.8, beta2=0.9, epsilon=1e-6, parameters=[a, b])
      (a.sum() + b.sum()).backward()
      optimizer.step()
      result = optimizer._accumulators['moment1'][a.name], optimizer._accumulators['moment2'][a.name]
