api: torch.amp.GradScaler
description:
  zh: 在 float16 训练中动态放大损失，避免梯度下溢。
  en: Scales the loss dynamically in float16 training, so that gradients do not underflow.
signature: (device=None, init_scale=65536.0, growth_factor=2.0, backoff_factor=0.5, growth_interval=2000, enabled=True)
paddle:
  api: paddle.amp.GradScaler
  signature: (enable=True, init_loss_scaling=65536.0, incr_ratio=2.0, decr_ratio=0.5, incr_every_n_steps=2000, decr_every_n_nan_or_inf=1, use_dynamic_loss_scaling=True)
by_keyword: true
params:
  - torch: device
    action: drop
    note:
      zh: 为哪类设备上的梯度做缩放；Paddle 总是使用当前设备。
      en: The kind of device whose gradients are scaled; Paddle always uses the current one.
  - torch: init_scale
    paddle: init_loss_scaling
    note:
      zh: 损失最初放大多少倍。
      en: The factor by which the loss is scaled at first.
  - torch: growth_factor
    paddle: incr_ratio
    note:
      zh: 持续没有溢出时，缩放系数乘以多少。
      en: What the scale is multiplied by after a run without overflow.
  - torch: backoff_factor
    paddle: decr_ratio
    note:
      zh: 梯度出现 inf 或 NaN 时，缩放系数乘以多少。
      en: What the scale is multiplied by when a gradient holds inf or NaN.
  - torch: growth_interval
    paddle: incr_every_n_steps
    note:
      zh: 连续多少步没有溢出才增大缩放系数。
      en: How many steps in a row must pass without overflow before the scale grows.
  - torch: enabled
    paddle: enable
    note:
      zh: 是否启用缩放；不启用时 `step` 只是调用优化器。
      en: Whether scaling is on; if not, `step` just calls the optimiser.
  - paddle: decr_every_n_nan_or_inf
    note:
      zh: 连续溢出多少步才减小缩放系数；PyTorch 每次溢出都减小。
      en: How many overflowing steps in a row shrink the scale; PyTorch shrinks it at each one.
  - paddle: use_dynamic_loss_scaling
    note:
      zh: 是否在训练中自动调整缩放系数。
      en: Whether the scale is adjusted during training.
examples:
  - title:
      zh: 一步混合精度训练
      en: A mixed-precision training step
    note:
      zh: 这里没有 GPU，两边都停用了混合精度和缩放，所以比较的只是写法和更新后的权重。
      en: With no GPU here, both sides turn mixed precision and scaling off, so only the calls and the updated weights were compared.
    setup: x, target = torch.randn(4, 3), torch.randn(4, 2)
    torch: |-
      model = nn.Linear(3, 2)
      optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
      scaler = torch.amp.GradScaler('cuda')
      for _ in range(3):
          optimizer.zero_grad()
          with torch.autocast('cuda'):
              loss = F.mse_loss(model(x), target)
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = model(x)
    paddle: |-
      model = nn.Linear(3, 2)
      optimizer = paddle.optimizer.SGD(0.1, model.parameters())
      scaler = paddle.amp.GradScaler()
      for _ in range(3):
          optimizer.zero_grad()
          with paddle.amp.auto_cast(dtype='float16'):
              loss = F.mse_loss(model(x), target)
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = model(x)
  - note:
      zh: 在 CPU 上运行时 Paddle 不做缩放，所以这里只验证了调用方式和没有溢出时的训练结果。
      en: On a CPU Paddle does not scale, so this checks only the calls and the result of training without overflow.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scaler = torch.amp.GradScaler('cpu', init_scale=1024.0, growth_interval=2)
      for step in range(5):
          optimizer.zero_grad()
          loss = ((w - step) ** 2).sum()
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scaler = paddle.amp.GradScaler(init_loss_scaling=1024.0, incr_every_n_steps=2)
      for step in range(5):
          optimizer.zero_grad()
          loss = ((w - step) ** 2).sum()
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = w
caveats:
  - shared: scaler_off_on_cpu
    if: device == 'cpu' and enabled
    when:
      device: cpu
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scaler = torch.amp.GradScaler('cpu')
        loss = (w * float('inf')).sum()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        result = w
      paddle: |-
        parameters = [w]
        optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=parameters)
        scaler = paddle.amp.GradScaler()
        loss = (w * float('inf')).sum()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        result = w
    remedy: |-
      parameters = [w]
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=parameters)
      loss = (w * float('inf')).sum()
      loss.backward()
      if all(paddle.isfinite(p.grad).all() for p in parameters):
          optimizer.step()
      result = w
  - shared: scaler_needs_float16
    when:
      device: gpu
  - shared: scaler_overflow_message
    when:
      device: gpu
