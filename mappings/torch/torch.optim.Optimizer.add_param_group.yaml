api: torch.optim.Optimizer.add_param_group
description:
  zh: 向已有的优化器追加一个参数组，常用于微调时解冻更多的层。
  en: Adds a parameter group to an existing optimiser, as when fine-tuning unfreezes more layers.
signature: (param_group)
examples:
  - title:
      zh: 为新参数另建一个优化器
      en: A second optimiser for the new parameters
    note:
      zh: Paddle 没有追加参数组的公开接口，可以为新参数另建一个优化器。
      en: Paddle has no public way to add a group, so build a second optimiser for the new parameters.
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      optimizer.add_param_group({'params': [b], 'lr': 0.01})
      (w + b).sum().backward()
      optimizer.step()
      result = w, b
    paddle: |-
      optimizers = [paddle.optimizer.SGD(0.1, parameters=[w])]
      optimizers.append(paddle.optimizer.SGD(0.01, parameters=[b]))
      (w + b).sum().backward()
      for optimizer in optimizers:
          optimizer.step()
      result = w, b
  - title:
      zh: 在训练中途追加
      en: Adding them part of the way through
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      optimizer = torch.optim.Adam([w], lr=0.1)
      for step in range(5):
          if step == 2:
              optimizer.add_param_group({'params': [b], 'lr': 0.01})
          w.grad = b.grad = None
          ((w + b - step) ** 2).sum().backward()
          optimizer.step()
      result = w, b
    paddle: |-
      optimizers = [paddle.optimizer.Adam(learning_rate=0.1, parameters=[w])]
      for step in range(5):
          if step == 2:
              optimizers.append(paddle.optimizer.Adam(learning_rate=0.01, parameters=[b]))
          w.clear_gradient()
          b.clear_gradient()
          ((w + b - step) ** 2).sum().backward()
          for optimizer in optimizers:
              optimizer.step()
      result = w, b
  - title:
      zh: 使用内部方法 `_add_param_group`
      en: With the internal `_add_param_group`
    note:
      zh: 优化器必须一开始就用参数组创建；组内的 `learning_rate` 是全局学习率的倍数。
      en: The optimiser must have been built from groups, and a group's `learning_rate` multiplies the global rate.
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      optimizer = torch.optim.AdamW([w], lr=0.1)
      optimizer.add_param_group({'params': [b], 'lr': 0.01})
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      optimizer = paddle.optimizer.AdamW(learning_rate=0.1, parameters=[{'params': [w]}])
      optimizer._add_param_group({'params': [b], 'learning_rate': 0.1})
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
