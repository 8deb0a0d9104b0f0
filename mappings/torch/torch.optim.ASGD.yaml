api: torch.optim.ASGD
description:
  zh: 平均随机梯度下降：学习率逐步衰减，并从第 `t0` 步起记录参数的平均值。
  en: "Averaged stochastic gradient descent: the learning rate decays, and from step `t0` on the parameters' average is kept."
signature: (params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0, weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)
prose:
  zh: 用 `paddle.optimizer.SGD` 加 `LambdaDecay` 更新参数；参数的平均值（`state` 中的 `ax`）要自己累计。
  en: Update the parameters with `paddle.optimizer.SGD` and `LambdaDecay`, and keep their average (`ax` in `state`) yourself.
examples:
  - title:
      zh: 更新参数
      en: Updating the parameters
    note:
      zh: '`lambd` 决定学习率衰减的快慢，也是额外的权重衰减；原来还给了 `weight_decay` 时，把两者相加。调度器在每次更新之后前进一步。'
      en: '`lambd` sets how fast the rate decays, and is also extra weight decay, to be added to any `weight_decay`. Step the scheduler after every update.'
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
      lr, lambd, alpha = 0.1, 0.5, 0.75
    torch: |-
      optimizer = torch.optim.ASGD([w], lr=lr, lambd=lambd, alpha=alpha)
      for _ in range(2):
          w.sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(lr, lambda t: (1 + lambd * lr * t) ** -alpha)
      optimizer = paddle.optimizer.SGD(scheduler, parameters=[w], weight_decay=lambd)
      for _ in range(2):
          w.sum().backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
  - title:
      zh: 连续更新几步
      en: Over several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.ASGD([w], lr=0.1, lambd=0.5, alpha=0.75, weight_decay=0.2)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      lr, lambd, alpha, weight_decay = 0.1, 0.5, 0.75, 0.2
      scheduler = paddle.optimizer.lr.LambdaDecay(lr, lambda t: (1 + lambd * lr * t) ** -alpha)
      optimizer = paddle.optimizer.SGD(
          learning_rate=scheduler, parameters=[w], weight_decay=weight_decay + lambd
      )
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
  - title:
      zh: 参数的平均值
      en: The averaged parameters
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.ASGD([w], lr=0.1, lambd=0, t0=2)
      for step in range(7):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = optimizer.state[w]['ax']
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      t0, average = 2, paddle.zeros_like(w)
      for step in range(7):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          average += (w.detach() - average) / max(1, step - t0)
      result = average
caveats:
  - note:
      zh: 同名的 `paddle.optimizer.ASGD` 平均的是最近 `batch_num` 个批次的梯度而不是参数，也没有 `lambd`、`alpha` 和 `t0`。换成它不会报错，参数却会逐渐偏离，请不要用它。
      en: The namesake `paddle.optimizer.ASGD` averages the gradients of the last `batch_num` batches, not the parameters, and has no `lambd`, `alpha` or `t0`. It raises nothing, but the parameters drift apart, so do not use it.
    namesake: paddle.optimizer.ASGD
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.ASGD([w], lr=0.1, lambd=0.01)
        for step in range(5):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
      paddle: |-
        optimizer = paddle.optimizer.ASGD(learning_rate=0.1, parameters=[w])
        for step in range(5):
            loss = ((w - step) ** 2).sum()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        result = w
    remedy: |-
      scheduler = paddle.optimizer.lr.LambdaDecay(0.1, lambda t: (1 + 0.01 * 0.1 * t) ** -0.75)
      optimizer = paddle.optimizer.SGD(scheduler, [w], weight_decay=0.01)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
