api: torch.optim.Optimizer
description:
  zh: 所有优化器的基类，继承它并实现 `step` 即可自定义优化器。
  en: The base class of all optimisers; subclass it and implement `step` for one of your own.
signature: (params, defaults)
paddle:
  api: paddle.optimizer.Optimizer
  signature: (learning_rate, parameters=None, weight_decay=None, grad_clip=None, name=None)
by_keyword: true
params:
  - torch: params
    paddle: parameters
  - torch: defaults
    paddle: [learning_rate, weight_decay]
    note:
      zh: 各参数组没有自行指定时采用的选项，如学习率。
      en: The options, such as the learning rate, that a group takes when it gives none.
  - paddle: grad_clip
examples:
  - for: [defaults]
    note:
      zh: 学习率和权重衰减作为参数传给基类，其他选项存为自己的属性。Paddle 没有 `param_groups`，参数也要自己保存。
      en: Pass the rate and the weight decay to the base class, and keep other options as attributes of your own. Paddle has no `param_groups`, so keep the parameters too.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      class SignDescent(torch.optim.Optimizer):
          def __init__(self, params, lr):
              super().__init__(params, defaults={'lr': lr})

          @torch.no_grad()
          def step(self):
              for group in self.param_groups:
                  for p in group['params']:
                      p.sub_(group['lr'] * p.grad.sign())

      w.sum().backward()
      SignDescent([w], 0.1).step()
      result = w
    paddle: |-
      class SignDescent(paddle.optimizer.Optimizer):
          def __init__(self, params, lr):
              self.params = list(params)
              super().__init__(learning_rate=lr, parameters=self.params)

          @paddle.no_grad()
          def step(self):
              for p in self.params:
                  p.subtract_(self.get_lr() * p.grad.sign())

      w.sum().backward()
      SignDescent([w], 0.1).step()
      result = w
  - title:
      zh: 自定义优化器，连续更新几步
      en: A custom optimiser over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      class SignDescent(torch.optim.Optimizer):
          def __init__(self, params, lr):
              super().__init__(params, defaults={'lr': lr})

          @torch.no_grad()
          def step(self):
              for group in self.param_groups:
                  for p in group['params']:
                      p.sub_(group['lr'] * p.grad.sign())

      optimizer = SignDescent([w], 0.1)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      class SignDescent(paddle.optimizer.Optimizer):
          def __init__(self, params, lr):
              self.params = list(params)
              super().__init__(learning_rate=lr, parameters=self.params)

          @paddle.no_grad()
          def step(self):
              for p in self.params:
                  p.subtract_(self.get_lr() * p.grad.sign())

      optimizer = SignDescent([w], 0.1)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 读取和修改学习率
      en: Reading and changing the learning rate
    note:
      zh: 学习率由调度器给出时，不能再调用 `set_lr`。
      en: '`set_lr` is refused when a scheduler gives the rate.'
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      assert isinstance(optimizer, torch.optim.Optimizer)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          for group in optimizer.param_groups:
              group['lr'] *= 0.5
      result = w, optimizer.param_groups[0]['lr']
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      assert isinstance(optimizer, paddle.optimizer.Optimizer)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          optimizer.set_lr(optimizer.get_lr() * 0.5)
      result = w, optimizer.get_lr()
caveats:
  - note:
      zh: 读取优化器的 `param_groups` 或 `state` 时，Paddle 会报错。请用 `get_lr()` 和 `set_lr()` 读写学习率，用 `state_dict()` 读取状态。
      en: Reading an optimiser's `param_groups` or `state` raises an error in Paddle. Use `get_lr()` and `set_lr()` for the learning rate, and `state_dict()` for the state.
    inputs: [member-read]
    members: [param_groups, state]
    signs: [param_groups]
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: result = torch.optim.SGD([w], lr=0.1).param_groups[0]['lr']
      paddle: result = paddle.optimizer.SGD(0.1, [w]).param_groups[0]['lr']
    remedy: result = paddle.optimizer.SGD(0.1, [w]).get_lr()
  - note:
      zh: 参数组里若写了 `'lr'`，Paddle 的优化器会悄悄忽略。内置的优化器（`Rprop` 等少数除外）改用 `'learning_rate'`，取值是全局学习率的倍数。
      en: With parameter groups, Paddle's optimisers silently ignore `'lr'`. For the built-in ones, bar a few such as `Rprop`, rename it to `'learning_rate'`, and give it as a multiple of the global rate.
    inputs: [later-use]
    signs: ["'params'", add_param_group]
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = torch.optim.SGD(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.SGD(
            learning_rate=0.1, parameters=groups, weight_decay=0.2
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    remedy: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.SGD(
          learning_rate=0.1, parameters=groups, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
