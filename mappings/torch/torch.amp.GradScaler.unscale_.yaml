api: torch.amp.GradScaler.unscale_
description:
  zh: 就地把梯度除以缩放系数，以便在更新之前裁剪或查看。
  en: Divides the gradients by the scale in place, so that they can be clipped or inspected before the update.
signature: (optimizer)
paddle:
  api: paddle.amp.GradScaler.unscale_
  signature: (optimizer)
params:
  - torch: optimizer
    paddle: optimizer
    note:
      zh: 持有这些梯度的优化器。
      en: The optimiser that holds the gradients.
examples:
  - title:
      zh: 裁剪梯度
      en: Clipping gradients
    note:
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
          scaler.unscale_(optimizer)
          torch.nn.utils.clip_grad_norm_([w], 1.0)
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
          scaler.unscale_(optimizer)
          paddle.nn.utils.clip_grad_norm_([w], 1.0)
          scaler.step(optimizer)
          scaler.update()
      result = w
