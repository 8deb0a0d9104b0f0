api: torch.amp.GradScaler.update
description:
  zh: 根据这一步是否溢出来调整缩放系数。
  en: Adjusts the scale according to whether this step overflowed.
signature: (new_scale=None)
paddle:
  api: paddle.amp.GradScaler.update
  signature: ()
params:
  - torch: new_scale
    action: rewrite
    note:
      zh: 直接指定的新缩放系数。
      en: A new scale, given outright.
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
  - for: [new_scale]
    torch: |-
      scaler = torch.amp.GradScaler('cuda')
      scaler.scale(torch.ones((), device='cuda'))
      scaler.update(new_scale=1024.0)
    paddle: |-
      scaler = paddle.amp.GradScaler()
      scaler.update()
      scaler.set_init_loss_scaling(1024.0)
    skip:
      zh: Paddle 只在 GPU 等加速设备上启用缩放。
      en: Paddle scales only on a GPU or another accelerator.
caveats:
  - shared: scaler_overflow_message
    note:
      zh: 搭配 NumPy 2.4 及以上版本时，Paddle 的 `update` 会在梯度溢出时抛出 `TypeError`，而 float16 训练的最初几步通常就会溢出。请安装 `numpy<2.4`（出错的是提示信息中对一维 Tensor 的 `float` 调用，未在 GPU 上实测）。
      en: With NumPy 2.4 or later, Paddle’s `update` raises `TypeError` when a gradient overflows, as it usually does in the first steps of float16 training. Install `numpy<2.4`. What fails is its message’s call of `float` on a 1-D tensor; that call was run on a CPU, and `update` was not run on a GPU.
    when:
      device: gpu
