api: torch.cuda.amp.GradScaler
description:
  zh: '`torch.amp.GradScaler` 用于 CUDA 的旧写法：动态放大损失，避免 float16 梯度下溢。'
  en: The older, CUDA-only spelling of `torch.amp.GradScaler`, which scales the loss dynamically so that float16 gradients do not underflow.
signature: (init_scale=65536.0, growth_factor=2.0, backoff_factor=0.5, growth_interval=2000, enabled=True)
paddle:
  api: paddle.amp.GradScaler
  signature: (enable=True, init_loss_scaling=65536.0, incr_ratio=2.0, decr_ratio=0.5, incr_every_n_steps=2000, decr_every_n_nan_or_inf=1, use_dynamic_loss_scaling=True)
by_keyword: true
params:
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
  - setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scaler = torch.cuda.amp.GradScaler(init_scale=1024.0, growth_interval=2)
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
    skip:
      zh: 需要 GPU，否则两边都会停用缩放。
      en: Needs a GPU; without one, both sides turn scaling off.
caveats:
  - shared: scaler_needs_float16
    when:
      device: gpu
  - shared: scaler_overflow_message
    when:
      device: gpu
