api: torch.optim.Adadelta
description:
  zh: 用更新量与梯度各自的均方根之比来调整步长的优化器。
  en: An optimiser that scales each step by the ratio of the root mean squares of past updates and past gradients.
signature: (params, lr=1.0, rho=0.9, eps=1e-06, weight_decay=0, foreach=None, *, capturable=False, maximize=False, differentiable=False)
paddle:
  api: paddle.optimizer.Adadelta
  signature: (learning_rate=0.001, epsilon=1e-06, rho=0.95, parameters=None, weight_decay=None, grad_clip=None, name=None)
by_keyword: true
params:
  - torch: params
    paddle: parameters
  - torch: lr
    paddle: learning_rate
    set: '1.0'
  - torch: rho
    paddle: rho
    note:
      zh: 两个平方滑动平均中历史值所占的比重。
      en: How much of the past the two running averages of squares keep.
    set: '0.9'
  - torch: eps
    paddle: epsilon
  - torch: weight_decay
    paddle: weight_decay
    same_default: true
    note:
      zh: L2 正则的系数：它与参数的乘积被加进梯度。
      en: 'The L2 coefficient: its product with the parameter is added to the gradient.'
  - torch: foreach
  - torch: capturable
  - torch: maximize
    action: rewrite
  - torch: differentiable
    action: unsupported
  - paddle: grad_clip
examples:
  - title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's defaults
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adadelta([w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adadelta(learning_rate=1.0, parameters=[w], rho=0.9)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 指定各项超参数
      en: With every hyperparameter given
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adadelta([w], lr=0.5, rho=0.8, eps=0.01, weight_decay=0.2)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adadelta(
          learning_rate=0.5, parameters=[w], rho=0.8, epsilon=0.01, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 参数组
      en: Parameter groups
    note:
      zh: 组内的 `learning_rate` 是全局学习率的倍数：0.1 × 0.1 = 0.01。
      en: "A group's `learning_rate` multiplies the global rate: 0.1 × 0.1 = 0.01."
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
      optimizer = torch.optim.Adadelta(groups, lr=0.1, weight_decay=0.2)
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.Adadelta(
          learning_rate=0.1, parameters=groups, weight_decay=0.2, rho=0.9
      )
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
  - for: [maximize]
    note:
      zh: 对目标取负，再照常最小化；梯度的符号因此与 PyTorch 相反。
      en: Negate the objective and minimise as usual; the gradients then have the opposite sign to PyTorch's.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Adadelta([w], lr=0.1, maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adadelta(0.1, parameters=[w], rho=0.9)
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - for: [maximize]
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adadelta([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adadelta(learning_rate=0.1, parameters=[w], rho=0.9)
      for step in range(5):
          loss = -((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    title:
      zh: 连续更新几步
      en: Over several steps
caveats:
  - shared: integer_learning_rate
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.Adadelta([w], lr=1)
        for step in range(2):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Adadelta(learning_rate=1, parameters=[w])
        for step in range(2):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
  - shared: group_keys_ignored
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = torch.optim.Adadelta(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.Adadelta(
            learning_rate=0.1, parameters=groups, weight_decay=0.2, rho=0.9
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    fix: {arguments: {params: 'paddle_groups(params, lr)'}}
