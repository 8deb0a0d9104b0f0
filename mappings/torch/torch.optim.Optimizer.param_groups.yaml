api: torch.optim.Optimizer.param_groups
description:
  zh: 参数组的列表，每组是存放参数和超参数的字典。
  en: The list of parameter groups, each a dict of parameters and settings.
prose:
  zh: 最常见的用途是读写学习率：读取改用 `get_lr()`，设置改用 `set_lr()`。学习率由调度器给出时，`set_lr()` 会报错。
  en: 'Its commonest use is the learning rate: read that with `get_lr()`, and set it with `set_lr()`, which raises when a scheduler gives the rate.'
examples:
  - title:
      zh: 读取学习率
      en: Reading the learning rate
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: result = torch.optim.SGD([w], lr=0.5).param_groups[0]['lr']
    paddle: result = paddle.optimizer.SGD(0.5, parameters=[w]).get_lr()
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
      zh: 私有属性 `_param_groups` 不能代替它：没有分组时其中直接存放参数；分组时，改写其中的 `lr` 不起作用，也不报错。要让各组的学习率不同，请在创建优化器时用 `'learning_rate'` 给出，它是全局学习率的倍数。
      en: 'The private `_param_groups` is no stand-in: it holds bare parameters unless groups were given, and writing `lr` into a group silently does nothing. Give a group''s rate as `''learning_rate''`, a multiple of the global one, when the optimiser is built.'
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
