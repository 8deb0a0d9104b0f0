api: torch.optim.Adagrad
description:
  zh: 按累计的梯度平方和为每个元素缩小步长的优化器。
  en: An optimiser that shrinks each element's step by the accumulated sum of its squared gradients.
signature: (params, lr=0.01, lr_decay=0, weight_decay=0, initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False, differentiable=False, fused=None)
paddle:
  api: paddle.optimizer.Adagrad
  signature: (learning_rate, epsilon=1e-06, parameters=None, weight_decay=None, grad_clip=None, name=None, initial_accumulator_value=0.0)
by_keyword: true
params:
  - torch: params
    paddle: parameters
  - torch: lr
    paddle: learning_rate
    set: '0.01'
  - torch: lr_decay
    action: rewrite
    note:
      zh: 更新过 `t` 次之后，学习率要除以 `1 + t * lr_decay`。
      en: After `t` updates the learning rate is divided by `1 + t * lr_decay`.
  - torch: weight_decay
    paddle: weight_decay
    same_default: true
    note:
      zh: L2 正则的系数：它与参数的乘积被加进梯度。
      en: 'The L2 coefficient: its product with the parameter is added to the gradient.'
  - torch: initial_accumulator_value
    paddle: initial_accumulator_value
    note:
      zh: 梯度平方和的初始值。
      en: The value at which the sum of squared gradients starts.
  - torch: eps
    paddle: epsilon
    set: 1e-10
  - torch: foreach
  - torch: maximize
    action: rewrite
  - torch: differentiable
    action: unsupported
  - torch: fused
  - paddle: grad_clip
examples:
  - title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's defaults
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adagrad([w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adagrad(
          learning_rate=0.01, parameters=[w], epsilon=1e-10
      )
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
      optimizer = torch.optim.Adagrad(
          [w], lr=0.1, eps=0.1, weight_decay=0.2, initial_accumulator_value=0.5
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adagrad(
          learning_rate=0.1, parameters=[w], epsilon=0.1, weight_decay=0.2,
          initial_accumulator_value=0.5
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [lr_decay]
    title:
      zh: 改用调度器
      en: Use a scheduler
    note:
      zh: 每次 `optimizer.step()` 之后都要调用 `scheduler.step()`，而不是每轮一次。
      en: Call `scheduler.step()` after every `optimizer.step()`, not once an epoch.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Adagrad([w], lr=0.1, lr_decay=0.5)
      for _ in range(2):
          w.sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      scheduler = paddle.optimizer.lr.InverseTimeDecay(0.1, gamma=0.5)
      optimizer = paddle.optimizer.Adagrad(scheduler, parameters=[w], epsilon=1e-10)
      for _ in range(2):
          w.sum().backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
  - for: [lr_decay]
    note:
      zh: 调度器要在每次更新之后前进一步，而不是每轮一步。
      en: Advance the scheduler after every update, not once an epoch.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adagrad([w], lr=0.1, lr_decay=0.5)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      scheduler = paddle.optimizer.lr.InverseTimeDecay(0.1, gamma=0.5)
      optimizer = paddle.optimizer.Adagrad(
          learning_rate=scheduler, parameters=[w], epsilon=1e-10
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
    title:
      zh: 连续更新几步
      en: Over several steps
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
      optimizer = torch.optim.Adagrad(groups, lr=0.1, weight_decay=0.2)
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.Adagrad(
          learning_rate=0.1, parameters=groups, weight_decay=0.2, epsilon=1e-10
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
      optimizer = torch.optim.Adagrad([w], lr=0.1, maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adagrad(0.1, parameters=[w], epsilon=1e-10)
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - for: [maximize]
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adagrad([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adagrad(
          learning_rate=0.1, parameters=[w], epsilon=1e-10
      )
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
  - shared: group_keys_ignored
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = torch.optim.Adagrad(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.Adagrad(
            learning_rate=0.1, parameters=groups, weight_decay=0.2, epsilon=1e-10
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    fix: {arguments: {params: 'paddle_groups(params, lr)'}}
  - shared: integer_learning_rate
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
      torch: |-
        optimizer = torch.optim.Adagrad([w], lr=1)
        w.sum().backward()
        optimizer.step()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Adagrad(1, parameters=[w], epsilon=1e-10)
        w.sum().backward()
        optimizer.step()
        result = w
