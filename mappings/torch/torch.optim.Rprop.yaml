api: torch.optim.Rprop
description:
  zh: 只看梯度符号的优化器：符号不变就加大步长，符号翻转就缩小。
  en: "An optimiser that uses only the gradient's sign: the step grows while the sign holds and shrinks when it flips."
signature: (params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *, capturable=False, foreach=None, maximize=False, differentiable=False)
paddle:
  api: paddle.optimizer.Rprop
  signature: (learning_rate=0.001, learning_rate_range=(1e-05, 50), parameters=None, etas=(0.5, 1.2), grad_clip=None, multi_precision=False, name=None)
by_keyword: true
params:
  - torch: params
    paddle: parameters
  - torch: lr
    paddle: learning_rate
    note:
      zh: 每个元素的初始步长。
      en: The step size with which every element starts.
    set: '0.01'
  - torch: etas
    paddle: etas
    note:
      zh: 梯度符号翻转和不变时，步长各乘以多少。
      en: The factors applied to the step size when the sign flips and when it holds.
  - torch: step_sizes
    paddle: learning_rate_range
    note:
      zh: 步长的下限和上限。
      en: The smallest and the largest step size.
    set: (1e-06, 50)
  - torch: capturable
  - torch: foreach
  - torch: maximize
    action: rewrite
  - torch: differentiable
    action: unsupported
  - paddle: grad_clip
  - paddle: multi_precision
examples:
  - title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's defaults
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Rprop([w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Rprop(
          learning_rate=0.01, parameters=[w], learning_rate_range=(1e-6, 50)
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 限定步长
      en: Bounding the step size
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Rprop([w], lr=0.2, etas=(0.4, 1.5), step_sizes=(0.1, 0.5))
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Rprop(
          learning_rate=0.2, parameters=[w], etas=(0.4, 1.5), learning_rate_range=(0.1, 0.5)
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [maximize]
    note:
      zh: 对目标取负，再照常最小化；梯度的符号因此与 PyTorch 相反。
      en: Negate the objective and minimise as usual; the gradients then have the opposite sign to PyTorch's.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Rprop([w], maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Rprop(0.01, learning_rate_range=(1e-6, 50), parameters=[w])
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - title:
      zh: 最大化，连续更新几步
      en: Maximising over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Rprop([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Rprop(
          learning_rate=0.1, parameters=[w], learning_rate_range=(1e-6, 50)
      )
      for step in range(5):
          loss = -((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
caveats:
  - shared: group_keys_ignored
    note:
      zh: 参数组各有学习率时，Paddle 会悄悄忽略组里的 `'lr'`，换成 `'learning_rate'` 也不起作用。请为每组各建一个优化器。
      en: Where groups have rates of their own, Paddle silently ignores a group's `'lr'`, and `'learning_rate'` has no effect either. Build an optimiser for each group.
    if: isinstance(params, list) and any(isinstance(group, dict) and 'lr' in group for group in params)
    signs: ["'params'", param_groups]
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.05}]
        optimizer = torch.optim.Rprop(groups, lr=0.01)
        for step in range(3):
            ((w + b) ** 2).sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.05}]
        optimizer = paddle.optimizer.Rprop(0.01, parameters=groups)
        for step in range(3):
            ((w + b) ** 2).sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    remedy: |-
      optimizers = [paddle.optimizer.Rprop(rate, parameters=[one]) for one, rate in ((w, 0.01), (b, 0.05))]
      for step in range(3):
          ((w + b) ** 2).sum().backward()
          for optimizer in optimizers:
              optimizer.step()
              optimizer.zero_grad()
      result = w, b
  - note:
      zh: 参数组里有 `'weight_decay'` 时，PyTorch 的 `Rprop` 忽略它，Paddle 却会应用。
      en: Where a group has `'weight_decay'`, PyTorch's `Rprop` ignores it and Paddle applies it.
    if: isinstance(params, list) and any(isinstance(group, dict) and 'weight_decay' in group for group in params)
    signs: ["'params'", param_groups]
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0]))
      torch: |-
        optimizer = torch.optim.Rprop([{'params': [w], 'weight_decay': 0.5}])
        (-0.1 * w).sum().backward()
        optimizer.step()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Rprop(0.01, parameters=[{'params': [w], 'weight_decay': 0.5}])
        (-0.1 * w).sum().backward()
        optimizer.step()
        result = w
    fix: {arguments: {params: "[{**group, 'weight_decay': None} for group in params]"}}
  - note:
      zh: '`lr` 超出 `step_sizes` 的范围时，PyTorch 把步长截到范围之内，Paddle 报错。'
      en: With `lr` outside `step_sizes`, PyTorch clips the step to that range, and Paddle raises.
    if: lr < step_sizes[0] or lr > step_sizes[1]
    markdown: false
    example:
      setup: w = torch.nn.Parameter(torch.ones(2))
      torch: |-
        optimizer = torch.optim.Rprop([w], lr=0.5, step_sizes=(0.1, 0.2))
        w.sum().backward()
        optimizer.step()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Rprop(0.5, learning_rate_range=(0.1, 0.2), parameters=[w])
        w.sum().backward()
        optimizer.step()
        result = w
