api: torch.optim.SGD
description:
  zh: 随机梯度下降，可带动量。
  en: Stochastic gradient descent, with optional momentum.
signature: (params, lr=0.001, momentum=0, dampening=0, weight_decay=0, nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)
paddle:
  api: paddle.optimizer.Momentum
  signature: (learning_rate=0.001, momentum=0.9, parameters=None, use_nesterov=False, weight_decay=None, grad_clip=None, multi_precision=False, rescale_grad=1.0, use_multi_tensor=False, name=None)
by_keyword: true
prose:
  zh: 同名的 `paddle.optimizer.SGD` 没有动量参数，只适用于 `momentum=0`（此时更省内存）；带动量时需改用 `paddle.optimizer.Momentum`，本页按后者对照。
  en: The namesake `paddle.optimizer.SGD` has no momentum, so it fits only `momentum=0`, where it saves memory. With momentum use `paddle.optimizer.Momentum`, which is the one compared here.
params:
  - torch: params
    paddle: parameters
  - torch: lr
    paddle: learning_rate
  - torch: momentum
    paddle: momentum
    note:
      zh: 上一步的速度保留多少，为 0 即普通的梯度下降。
      en: How much of the previous velocity is kept; 0 gives plain gradient descent.
    set: '0.0'
  - torch: dampening
    action: rewrite
    note:
      zh: 从第二步起，梯度先乘以 `1 - dampening` 再计入速度。
      en: From the second step on, the gradient is multiplied by `1 - dampening` before it enters the velocity.
  - torch: weight_decay
    paddle: weight_decay
    same_default: true
    note:
      zh: L2 正则的系数：它与参数的乘积被加进梯度。
      en: 'The L2 coefficient: its product with the parameter is added to the gradient.'
  - torch: nesterov
    paddle: use_nesterov
    note:
      zh: 是否使用 Nesterov 动量。
      en: Whether to use Nesterov momentum.
  - torch: maximize
    action: rewrite
  - torch: foreach
  - torch: differentiable
    action: unsupported
  - torch: fused
  - paddle: grad_clip
  - paddle: multi_precision
  - paddle: rescale_grad
    note:
      zh: 更新之前乘在梯度上的系数。
      en: A factor applied to the gradient before the update.
  - paddle: use_multi_tensor
    note:
      zh: 是否把多个参数合在一起更新，只影响速度。
      en: Whether to update many parameters at once; this affects only speed.
examples:
  - title:
      zh: 不带动量
      en: Without momentum
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Momentum(
          learning_rate=0.1, parameters=[w], momentum=0.0
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 动量和权重衰减
      en: Momentum and weight decay
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9, weight_decay=0.2)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Momentum(
          learning_rate=0.1, parameters=[w], momentum=0.9, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: Nesterov 动量
      en: Nesterov momentum
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9, nesterov=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Momentum(
          learning_rate=0.1, parameters=[w], momentum=0.9, use_nesterov=True
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [dampening]
    title:
      zh: 动量的阻尼
      en: Damping the momentum
    note:
      zh: 从第二步起把损失乘以 `1 - dampening`。如有权重衰减，要把它作为 L2 项写进损失，一并缩放。
      en: From the second step on, multiply the loss by `1 - dampening`. Any weight decay must go into the loss as an L2 term, so that it is scaled too.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9, dampening=0.3)
      for step in range(2):
          w.sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Momentum(0.1, momentum=0.9, parameters=[w])
      for step in range(2):
          (w.sum() * (1 - 0.3 if step else 1)).backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 带阻尼，连续更新几步
      en: Damping over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1, momentum=0.9, dampening=0.3)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Momentum(
          learning_rate=0.1, parameters=[w], momentum=0.9
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum() * (1 - 0.3 if step else 1)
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
      optimizer = torch.optim.SGD(groups, lr=0.1, weight_decay=0.2)
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.Momentum(
          learning_rate=0.1, parameters=groups, weight_decay=0.2, momentum=0.0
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
      optimizer = torch.optim.SGD([w], lr=0.1, maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Momentum(0.1, momentum=0.0, parameters=[w])
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - title:
      zh: 最大化，连续更新几步
      en: Maximising over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Momentum(
          learning_rate=0.1, parameters=[w], momentum=0.0
      )
      for step in range(5):
          loss = -((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
caveats:
  - shared: integer_learning_rate
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=1)
        for step in range(2):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Momentum(learning_rate=1, parameters=[w])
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
        optimizer = torch.optim.SGD(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.Momentum(
            learning_rate=0.1, parameters=groups, weight_decay=0.2, momentum=0.0
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    fix: {arguments: {params: 'paddle_groups(params, lr)'}}
