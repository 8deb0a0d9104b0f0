api: torch.optim.Optimizer.state
description:
  zh: 每个参数的优化状态，如 Adam 的两个矩。
  en: Each parameter’s state, such as Adam’s two moments.
prose:
  zh: Paddle 把状态存在私有属性 `_accumulators` 中，先按状态的名称、再按参数的名字查找。
  en: Paddle keeps the state in the private `_accumulators`, filed by the state’s name and then by the parameter’s.
examples:
  - setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Adam([w])
      w.sum().backward()
      optimizer.step()
      result = optimizer.state[w]['exp_avg'], optimizer.state[w]['exp_avg_sq']
    paddle: |-
      optimizer = paddle.optimizer.Adam(parameters=[w])
      w.sum().backward()
      optimizer.step()
      result = optimizer._accumulators['moment1'][w.name], optimizer._accumulators['moment2'][w.name]
