api: torch.optim.NAdam
description:
  zh: 带 Nesterov 动量的 Adam。
  en: Adam with Nesterov momentum.
signature: (params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0, momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False, capturable=False, differentiable=False)
paddle:
  api: paddle.optimizer.NAdam
  signature: (learning_rate=0.002, beta1=0.9, beta2=0.999, epsilon=1e-08, momentum_decay=0.004, parameters=None, weight_decay=None, grad_clip=None, name=None)
by_keyword: true
params:
  - torch: params
    paddle: parameters
  - torch: lr
    paddle: learning_rate
  - torch: betas
    paddle: [beta1, beta2]
    note:
      zh: 梯度及其平方的滑动平均中，历史值各占的比重。
      en: How much of the past the running averages of the gradient and of its square keep.
    convert: betas[0], betas[1]
  - torch: eps
    paddle: epsilon
  - torch: weight_decay
    paddle: weight_decay
    same_default: true
    note:
      zh: L2 正则的系数：它与参数的乘积被加进梯度。
      en: 'The L2 coefficient: its product with the parameter is added to the gradient.'
  - torch: momentum_decay
    paddle: momentum_decay
    note:
      zh: 动量系数随步数增长的快慢。
      en: How fast the momentum coefficient grows with the step count.
  - torch: decoupled_weight_decay
    action: rewrite
    note:
      zh: 是否像 AdamW 那样直接缩小参数，而不是把衰减项加进梯度。
      en: Whether to shrink the parameters directly, as AdamW does, instead of adding the decay to the gradient.
  - torch: foreach
  - torch: maximize
    action: rewrite
  - torch: capturable
  - torch: differentiable
    action: unsupported
  - paddle: grad_clip
examples:
  - title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's defaults
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.NAdam([w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.NAdam(parameters=[w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [betas]
    title:
      zh: 两个滑动平均的衰减系数
      en: The decay rates of the two moving averages
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.NAdam([w], lr=0.1, betas=(0.8, 0.9))
      for _ in range(2):
          w.square().sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.NAdam(0.1, parameters=[w], beta1=0.8, beta2=0.9)
      for _ in range(2):
          w.square().sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: 连同 `eps` 和权重衰减，连续更新几步
      en: With `eps` and weight decay, over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.NAdam(
          [w], lr=0.1, betas=(0.8, 0.9), eps=0.1, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.NAdam(
          learning_rate=0.1, parameters=[w], beta1=0.8, beta2=0.9, epsilon=0.1, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [decoupled_weight_decay]
    note:
      zh: 不传 `weight_decay`，在每次更新之前自己缩小参数。
      en: Pass no `weight_decay`, and shrink the parameters yourself before each update.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.NAdam([w], lr=0.1, weight_decay=0.2, decoupled_weight_decay=True)
      w.sum().backward()
      optimizer.step()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.NAdam(0.1, parameters=[w])
      w.sum().backward()
      w.set_value(w * (1 - optimizer.get_lr() * 0.2))
      optimizer.step()
      result = w
  - title:
      zh: 解耦的权重衰减，连续更新几步
      en: Decoupled weight decay over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.NAdam(
          [w], lr=0.1, weight_decay=0.2, decoupled_weight_decay=True
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.NAdam(learning_rate=0.1, parameters=[w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          w.set_value(w * (1 - optimizer.get_lr() * 0.2))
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
      optimizer = torch.optim.NAdam(groups, lr=0.1, weight_decay=0.2)
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.NAdam(
          learning_rate=0.1, parameters=groups, weight_decay=0.2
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
      optimizer = torch.optim.NAdam([w], lr=0.1, maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.NAdam(0.1, parameters=[w])
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - title:
      zh: 最大化，连续更新几步
      en: Maximising over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.NAdam([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.NAdam(learning_rate=0.1, parameters=[w])
      for step in range(5):
          loss = -((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
caveats:
  - shared: group_keys_ignored
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = torch.optim.NAdam(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.NAdam(
            learning_rate=0.1, parameters=groups, weight_decay=0.2
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    fix: {arguments: {params: 'paddle_groups(params, lr)'}}
