api: torch.optim.Adamax
description:
  zh: 用无穷范数代替二阶矩的 Adam。
  en: Adam with the infinity norm in place of the second moment.
signature: (params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0, foreach=None, *, maximize=False, differentiable=False, capturable=False)
paddle:
  api: paddle.optimizer.Adamax
  signature: (learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-08, parameters=None, weight_decay=None, grad_clip=None, name=None)
by_keyword: true
params:
  - torch: params
    paddle: parameters
  - torch: lr
    paddle: learning_rate
    set: '0.002'
  - torch: betas
    paddle: [beta1, beta2]
    note:
      zh: 梯度的滑动平均和无穷范数中，历史值各占的比重。
      en: How much of the past the running average of the gradient and its infinity norm keep.
    convert: betas[0], betas[1]
  - torch: eps
    paddle: epsilon
  - torch: weight_decay
    paddle: weight_decay
    same_default: true
    note:
      zh: L2 正则的系数：它与参数的乘积被加进梯度。
      en: 'The L2 coefficient: its product with the parameter is added to the gradient.'
  - torch: foreach
  - torch: maximize
    action: rewrite
  - torch: differentiable
    action: unsupported
  - torch: capturable
  - paddle: grad_clip
examples:
  - title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's defaults
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adamax([w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adamax(learning_rate=0.002, parameters=[w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [betas]
    title:
      zh: 拆成 `beta1` 和 `beta2`
      en: Split into `beta1` and `beta2`
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Adamax([w], lr=0.1, betas=(0.8, 0.9))
      for _ in range(2):
          w.square().sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adamax(0.1, parameters=[w], beta1=0.8, beta2=0.9)
      for _ in range(2):
          w.square().sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [betas]
    title:
      zh: 连续更新几步
      en: Over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adamax([w], lr=0.1, betas=(0.8, 0.9), weight_decay=0.2)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adamax(
          learning_rate=0.1, parameters=[w], beta1=0.8, beta2=0.9, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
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
      optimizer = torch.optim.Adamax(groups, lr=0.1, weight_decay=0.2)
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.Adamax(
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
      optimizer = torch.optim.Adamax([w], lr=0.1, maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adamax(0.1, parameters=[w])
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - for: [maximize]
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adamax([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adamax(learning_rate=0.1, parameters=[w])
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
  - note:
      zh: 梯度小到与 `eps` 相当时，两边的更新明显不同，因为 `eps` 加在不同的位置；梯度远大于它时则一致。
      en: Where gradients are about as small as `eps`, the updates clearly differ, because the two add it in different places. They agree for far larger gradients.
    inputs: [boundary]
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.Adamax([w], lr=0.1)
        for step in range(5):
            loss = 1e-8 * ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Adamax(learning_rate=0.1, parameters=[w])
        for step in range(5):
            loss = 1e-8 * ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
    fix: {call: AdamaxLikeTorch}
  - shared: group_keys_ignored
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = torch.optim.Adamax(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.Adamax(
            learning_rate=0.1, parameters=groups, weight_decay=0.2
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    fix: {arguments: {params: 'paddle_groups(params, lr)'}}
  - note:
      zh: '`eps` 较大时，两边的更新不同：PyTorch 把它加在当前梯度的绝对值上，Paddle 加在衰减后的历史最大值上。'
      en: 'With a large `eps` the updates differ: PyTorch adds it to the size of the current gradient, and Paddle to the decayed maximum.'
    if: eps >= 1e-4
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.Adamax([w], lr=0.1, eps=0.5)
        for step in range(3):
            (w**2).sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Adamax(0.1, epsilon=0.5, parameters=[w])
        for step in range(3):
            (w**2).sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
    fix: {call: AdamaxLikeTorch}
  - shared: integer_learning_rate
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
      torch: |-
        optimizer = torch.optim.Adamax([w], lr=1)
        w.sum().backward()
        optimizer.step()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Adamax(1, parameters=[w])
        w.sum().backward()
        optimizer.step()
        result = w
