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
    when:
      device: gpu
