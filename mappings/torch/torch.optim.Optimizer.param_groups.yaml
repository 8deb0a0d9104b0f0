api: torch.optim.Optimizer.param_groups
description:
  zh: 参数组的列表，每组是存放参数和超参数的字典。Paddle 没有这个属性，学习率通过方法读写。
  en: The list of parameter groups, each a dict of parameters and settings. Paddle lacks the attribute, and reads and sets the learning rate with methods.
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
      zh: 没有分组时，Paddle 的 `_param_groups` 直接存放参数；分组时，改写其中的 `lr` 不起作用，也不报错。
      en: Paddle’s `_param_groups` holds bare parameters unless groups were given, and writing `lr` into a group silently does nothing.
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
