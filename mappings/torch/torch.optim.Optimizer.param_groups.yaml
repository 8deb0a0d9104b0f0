api: torch.optim.Optimizer.param_groups
description:
  zh: 参数组的列表，每组是存放参数和超参数的字典。
  en: The list of parameter groups, each a dict of parameters and settings.
prose:
  zh: 学习率用 `get_lr()` 读取，用 `set_lr()` 设置。
  en: Read the learning rate with `get_lr()`, and set it with `set_lr()`.
examples:
  - title:
      zh: 读取学习率
      en: Reading the learning rate
    setup: a, b = torch.nn.Parameter(torch.ones(2)), torch.nn.Parameter(torch.ones(3))
    torch: |-
      optimizer = torch.optim.SGD([a, b], lr=0.5)
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      optimizer = paddle.optimizer.SGD(0.5, parameters=[a, b])
      result = optimizer.get_lr()
  - title:
      zh: 设置学习率
      en: Setting the learning rate
    setup: a, b = torch.nn.Parameter(torch.ones(2)), torch.nn.Parameter(torch.ones(3))
    torch: |-
      optimizer = torch.optim.SGD([a, b], lr=0.5)
      for group in optimizer.param_groups:
          group['lr'] = 0.25
      (a.sum() + b.sum()).backward()
      optimizer.step()
      result = a, b
    paddle: |-
      optimizer = paddle.optimizer.SGD(0.5, parameters=[a, b])
      optimizer.set_lr(0.25)
      (a.sum() + b.sum()).backward()
      optimizer.step()
      result = a, b
  - title:
      zh: 各组的学习率不同
      en: Groups with different learning rates
    note:
      zh: Paddle 中每组的 `learning_rate` 是相对于优化器学习率的倍数。
      en: In Paddle a group’s `learning_rate` is a multiple of the optimiser’s.
    setup: a, b = torch.nn.Parameter(torch.ones(2)), torch.nn.Parameter(torch.ones(3))
    torch: |-
      optimizer = torch.optim.SGD([{'params': [a]}, {'params': [b], 'lr': 0.125}], lr=0.5)
      for group in optimizer.param_groups:
          group['lr'] *= 0.5
      (a.sum() + b.sum()).backward()
      optimizer.step()
      result = a, b
    paddle: |-
      optimizer = paddle.optimizer.SGD(0.5, parameters=[{'params': [a]}, {'params': [b], 'learning_rate': 0.25}])
      optimizer.set_lr(optimizer.get_lr() * 0.5)
      (a.sum() + b.sum()).backward()
      optimizer.step()
      result = a, b
caveats:
  - note:
      zh: 不要换成私有属性 `_param_groups`：没有分组时它直接存放参数；分组时，改写其中的 `lr` 不起作用，也不报错，应调用 `set_lr()`。
      en: 'Do not swap in the private `_param_groups`: it holds bare parameters unless groups were given, and writing `lr` into a group silently does nothing. Call `set_lr()`.'
    namesake: paddle.optimizer.Optimizer._param_groups
    example:
      setup: a, b = torch.nn.Parameter(torch.ones(2)), torch.nn.Parameter(torch.ones(3))
      torch: |-
        optimizer = torch.optim.SGD([{'params': [a]}, {'params': [b], 'lr': 0.125}], lr=0.5)
        for group in optimizer.param_groups:
            group['lr'] = 0.0
        (a.sum() + b.sum()).backward()
        optimizer.step()
        result = a, b
      paddle: |-
        optimizer = paddle.optimizer.SGD(0.5, parameters=[{'params': [a]}, {'params': [b], 'learning_rate': 0.25}])
        for group in optimizer._param_groups:
            group['lr'] = 0.0
        (a.sum() + b.sum()).backward()
        optimizer.step()
        result = a, b
    remedy: |-
      optimizer = paddle.optimizer.SGD(0.5, parameters=[{'params': [a]}, {'params': [b], 'learning_rate': 0.25}])
      optimizer.set_lr(0.0)
      (a.sum() + b.sum()).backward()
      optimizer.step()
      result = a, b
