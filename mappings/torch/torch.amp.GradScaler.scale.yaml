api: torch.amp.GradScaler.scale
description:
  zh: 把损失乘以当前的缩放系数。
  en: Multiplies the loss by the current scale.
signature: (outputs)
paddle:
  api: paddle.amp.GradScaler.scale
  signature: (var)
params:
  - torch: outputs
    paddle: var
    note:
      zh: 要放大的损失；PyTorch 还接受一组 Tensor，Paddle 一次只能处理一个。
      en: The loss to scale. PyTorch also takes several tensors; Paddle takes one at a time.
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
  - note:
      zh: Paddle 在 CPU 上停用缩放，原样返回损失。
      en: On a CPU Paddle turns scaling off and returns the loss unchanged.
    when:
      device: cpu
    example:
      setup: loss = torch.tensor(0.5)
      torch: |-
        scaler = torch.amp.GradScaler('cpu')
        result = scaler.scale(loss)
      paddle: |-
        scaler = paddle.amp.GradScaler()
        result = scaler.scale(loss)
  - shared: scaler_needs_float16
    when:
      device: gpu
