api: torch.optim.RMSprop
description:
  zh: 用梯度平方的滑动平均来缩放步长的优化器。
  en: An optimiser that scales each step by a running average of the squared gradient.
signature: (params, lr=0.01, alpha=0.99, eps=1e-08, weight_decay=0, momentum=0, centered=False, capturable=False, foreach=None, maximize=False, differentiable=False)
paddle:
  api: paddle.optimizer.RMSProp
  signature: (learning_rate, rho=0.95, epsilon=1e-06, momentum=0.0, centered=False, parameters=None, weight_decay=None, grad_clip=None, name=None)
by_keyword: true
params:
  - torch: params
    paddle: parameters
  - torch: lr
    paddle: learning_rate
    set: '0.01'
  - torch: alpha
    paddle: rho
    note:
      zh: 梯度平方的滑动平均中历史值所占的比重。
      en: How much of the past the running average of the squared gradient keeps.
    set: '0.99'
  - torch: eps
    paddle: epsilon
    note:
      zh: 避免除以零的小正数：PyTorch 把它加在根号外，Paddle 加在根号内。
      en: 'A small number that prevents division by zero: PyTorch adds it outside the square root, Paddle inside.'
    set: 1e-16
    convert: eps ** 2
  - torch: weight_decay
    paddle: weight_decay
    same_default: true
    note:
      zh: L2 正则的系数：它与参数的乘积被加进梯度。
      en: 'The L2 coefficient: its product with the parameter is added to the gradient.'
  - torch: momentum
    paddle: momentum
    note:
      zh: 上一步的更新量保留多少。
      en: How much of the previous update is kept.
  - torch: centered
    paddle: centered
    note:
      zh: 是否从梯度平方的平均中减去梯度均值的平方，即按方差缩放。
      en: Whether to subtract the squared mean gradient from the mean square, and so scale by the variance.
  - torch: capturable
  - torch: foreach
  - torch: maximize
    action: rewrite
  - torch: differentiable
    action: unsupported
  - paddle: grad_clip
examples:
  - for: [eps]
    title:
      zh: 加在分母上的小正数
      en: The small number added to the denominator
    note:
      zh: 取平方使两边的分母有相同的下限；梯度远大于 `eps` 时结果一致。
      en: Squaring gives both denominators the same floor. Results agree while gradients are far larger than `eps`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.RMSprop([w], eps=1e-6)
      w.sum().backward()
      optimizer.step()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.RMSProp(0.01, rho=0.99, epsilon=1e-6 ** 2, parameters=[w])
      w.sum().backward()
      optimizer.step()
      result = w
  - title:
      zh: 梯度很小时的默认 `eps`
      en: The default `eps` with small gradients
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.RMSprop([w])
      for step in range(5):
          loss = 1e-4 * ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.RMSProp(
          learning_rate=0.01, parameters=[w], rho=0.99, epsilon=1e-16
      )
      for step in range(5):
          loss = 1e-4 * ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 动量、中心化和权重衰减
      en: Momentum, centring and weight decay
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.RMSprop(
          [w], lr=0.1, alpha=0.9, momentum=0.8, centered=True, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.RMSProp(
          learning_rate=0.1, parameters=[w], rho=0.9, epsilon=1e-16,
          momentum=0.8, centered=True, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: '`eps` 较大或学习率变化时手写更新'
      en: Writing the update out for a large `eps` or a changing rate
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.RMSprop([w], lr=0.1, eps=0.1, momentum=0.9)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.param_groups[0]['lr'] = 0.1 * 0.5 ** step
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      square, velocity = paddle.zeros_like(w), paddle.zeros_like(w)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          with paddle.no_grad():
              square = 0.99 * square + 0.01 * w.grad ** 2
              velocity = 0.9 * velocity + w.grad / (square.sqrt() + 0.1)
              w.set_value(w - 0.1 * 0.5 ** step * velocity)
          w.grad = None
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
      optimizer = torch.optim.RMSprop(groups, lr=0.1, weight_decay=0.2)
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.RMSProp(
          learning_rate=0.1, parameters=groups, weight_decay=0.2, rho=0.99, epsilon=1e-16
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
      optimizer = torch.optim.RMSprop([w], maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.RMSProp(0.01, rho=0.99, epsilon=1e-16, parameters=[w])
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - title:
      zh: 最大化，连续更新几步
      en: Maximising over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.RMSprop([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.RMSProp(
          learning_rate=0.1, parameters=[w], rho=0.99, epsilon=1e-16
      )
      for step in range(5):
          loss = -((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
caveats:
  - note:
      zh: 照抄 `eps=1e-8` 会使 Paddle 的分母不小于 `1e-4`，梯度较小时步长随之变小。
      en: Copying `eps=1e-8` keeps Paddle's denominator at `1e-4` or more, so small gradients take smaller steps.
    inputs: [boundary]
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.RMSprop([w], lr=0.01)
        for step in range(5):
            loss = 1e-4 * ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.RMSProp(
            learning_rate=0.01, parameters=[w], rho=0.99, epsilon=1e-8
        )
        for step in range(5):
            loss = 1e-4 * ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
    avoided: true
  - shared: eps_inside_root
    inputs: [boundary]
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.RMSprop([w], lr=0.01)
        (1e-7 * w).sum().backward()
        optimizer.step()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.RMSProp(0.01, parameters=[w], rho=0.99, epsilon=1e-16)
        (1e-7 * w).sum().backward()
        optimizer.step()
        result = w
    fix: {call: RMSPropLikeTorch}
  - note:
      zh: '`momentum` 不为 0 时，学习率一变，两边的更新就不同：Paddle 先乘学习率再累积动量，PyTorch 相反。'
      en: 'With a non-zero `momentum`, the updates differ as soon as the rate changes: Paddle applies the rate before it accumulates momentum, and PyTorch after.'
    if: momentum != 0
    inputs: [later-use]
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.RMSprop([w], lr=0.1, momentum=0.9)
        scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)
        for step in range(5):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            scheduler.step()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.RMSProp(
            learning_rate=0.1, parameters=[w], momentum=0.9, rho=0.99, epsilon=1e-16
        )
        for step in range(5):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.set_lr(0.1 * 0.5 ** step)
            optimizer.step()
            optimizer.zero_grad()
        result = w
    fix: {call: RMSPropLikeTorch}
  - shared: group_keys_ignored
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = torch.optim.RMSprop(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.RMSProp(
            learning_rate=0.1, parameters=groups, weight_decay=0.2, rho=0.99, epsilon=1e-16
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    fix: {arguments: {params: 'paddle_groups(params, lr, eps_power=2)'}}
  - shared: eps_inside_root
    if: eps >= 1e-4
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.RMSprop([w], lr=0.1, eps=0.5)
        for step in range(3):
            (w**2).sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.RMSProp(0.1, rho=0.99, epsilon=0.25, parameters=[w])
        for step in range(3):
            (w**2).sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
    fix: {call: RMSPropLikeTorch}
