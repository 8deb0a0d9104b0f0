api: torch.optim.Adam
description:
  zh: Adam 优化器，用梯度的一阶矩和二阶矩为每个元素调整步长。
  en: The Adam optimiser, which scales each element's step by the first and second moments of its gradient.
signature: (params, lr=0.001, betas=(0.9, 0.999), eps=1e-08, weight_decay=0, amsgrad=False, *, foreach=None, maximize=False, capturable=False, differentiable=False, fused=None, decoupled_weight_decay=False)
paddle:
  api: paddle.optimizer.Adam
  signature: (learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-08, parameters=None, weight_decay=None, grad_clip=None, lazy_mode=False, multi_precision=False, use_multi_tensor=False, amsgrad=False, name=None)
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
  - torch: amsgrad
    paddle: amsgrad
    note:
      zh: 是否用二阶矩的历史最大值作分母，即 AMSGrad。
      en: Whether to divide by the largest second moment so far, as AMSGrad does.
  - torch: foreach
  - torch: maximize
    action: rewrite
  - torch: capturable
  - torch: differentiable
    action: unsupported
  - torch: fused
  - torch: decoupled_weight_decay
    action: rewrite
    note:
      zh: 是否像 AdamW 那样直接缩小参数，而不是把衰减项加进梯度。
      en: Whether to shrink the parameters directly, as AdamW does, instead of adding the decay to the gradient.
  - paddle: grad_clip
  - paddle: lazy_mode
    note:
      zh: 梯度稀疏时，是否只更新有梯度的那些行。
      en: Whether a sparse gradient updates only the rows that it touches.
  - paddle: multi_precision
  - paddle: use_multi_tensor
    note:
      zh: 是否把多个参数合在一起更新，只影响速度。
      en: Whether to update many parameters at once; this affects only speed.
examples:
  - title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's defaults
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adam([w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adam(parameters=[w])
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
      optimizer = torch.optim.Adam([w], lr=0.1, betas=(0.8, 0.9))
      for _ in range(2):
          w.square().sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adam(0.1, parameters=[w], beta1=0.8, beta2=0.9)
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
      optimizer = torch.optim.Adam(
          [w], lr=0.1, betas=(0.8, 0.9), eps=0.1, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adam(
          learning_rate=0.1, parameters=[w], beta1=0.8, beta2=0.9, epsilon=0.1, weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - title:
      zh: AMSGrad
      en: AMSGrad
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adam([w], lr=0.5, betas=(0.9, 0.5), amsgrad=True)
      for step in range(5):
          loss = (w ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adam(
          learning_rate=0.5, parameters=[w], beta2=0.5, amsgrad=True
      )
      for step in range(5):
          loss = (w ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [decoupled_weight_decay]
    title:
      zh: 改用 `AdamW`
      en: Use `AdamW`
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Adam([w], lr=0.1, weight_decay=0.2, decoupled_weight_decay=True)
      w.sum().backward()
      optimizer.step()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.AdamW(0.1, parameters=[w], weight_decay=0.2)
      w.sum().backward()
      optimizer.step()
      result = w
  - for: [decoupled_weight_decay]
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adam(
          [w], lr=0.1, weight_decay=0.2, decoupled_weight_decay=True
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.AdamW(
          learning_rate=0.1, parameters=[w], weight_decay=0.2
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    title:
      zh: 连续更新几步
      en: Over several steps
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
      optimizer = torch.optim.Adam(groups, lr=0.1, weight_decay=0.2)
      for step in range(5):
          loss = ((w + b - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w, b
    paddle: |-
      groups = [{'params': [w]}, {'params': [b], 'learning_rate': 0.1, 'weight_decay': 0.0}]
      optimizer = paddle.optimizer.Adam(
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
      optimizer = torch.optim.Adam([w], lr=0.1, maximize=True)
      w.sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adam(0.1, parameters=[w])
      (-w.sum()).backward()
      optimizer.step()
      optimizer.zero_grad()
      result = w
  - for: [maximize]
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adam([w], lr=0.1, maximize=True)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=[w])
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
  - shared: group_keys_ignored
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = torch.optim.Adam(groups, lr=0.1, weight_decay=0.2)
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
      paddle: |-
        groups = [{'params': [w]}, {'params': [b], 'lr': 0.01, 'weight_decay': 0.0}]
        optimizer = paddle.optimizer.Adam(
            learning_rate=0.1, parameters=groups, weight_decay=0.2
        )
        for step in range(5):
            loss = ((w + b - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w, b
    fix: {arguments: {params: 'paddle_groups(params, lr)'}}
  - shared: integer_learning_rate
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
      torch: |-
        optimizer = torch.optim.Adam([w], lr=1)
        w.sum().backward()
        optimizer.step()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.Adam(1, parameters=[w])
        w.sum().backward()
        optimizer.step()
        result = w
