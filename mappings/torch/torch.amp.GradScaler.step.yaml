api: torch.amp.GradScaler.step
description:
  zh: 把梯度还原到未缩放的大小，没有 inf 或 NaN 时才更新参数。
  en: Unscales the gradients, and updates the parameters only if they hold no inf or NaN.
signature: (optimizer, *args, **kwargs)
paddle:
  api: paddle.amp.GradScaler.step
  signature: (optimizer)
prose:
  zh: PyTorch 会把其余的参数转交给 `optimizer.step` 并返回它的结果；Paddle 只接受优化器。
  en: PyTorch passes any further arguments on to `optimizer.step` and returns its result; Paddle takes only the optimiser.
params:
  - torch: optimizer
    paddle: optimizer
    note:
      zh: 持有这些梯度的优化器。
      en: The optimiser that holds the gradients.
examples:
  - note:
      zh: 在 CPU 上运行时 Paddle 不做缩放，所以这里只验证了调用方式和没有溢出时的训练结果。
      en: On a CPU Paddle does not scale, so this checks only the calls and the result of training without overflow.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scaler = torch.amp.GradScaler('cpu')
      for step in range(5):
          optimizer.zero_grad()
          loss = ((w - step) ** 2).sum()
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scaler = paddle.amp.GradScaler()
      for step in range(5):
          optimizer.zero_grad()
          loss = ((w - step) ** 2).sum()
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = w
caveats:
  - shared: scaler_off_on_cpu
    inputs: [infinite, nan]
    when:
      device: cpu
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scaler = torch.amp.GradScaler('cpu')
        scaler.scale((w * float('inf')).sum()).backward()
        scaler.step(optimizer)
        result = w
      paddle: |-
        optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
        scaler = paddle.amp.GradScaler()
        scaler.scale((w * float('inf')).sum()).backward()
        scaler.step(optimizer)
        result = w
    remedy: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      (w * float('inf')).sum().backward()
      if all(paddle.isfinite(p.grad).all() for p in [w]):
          optimizer.step()
      result = w
