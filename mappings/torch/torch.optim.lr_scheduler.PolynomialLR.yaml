api: torch.optim.lr_scheduler.PolynomialLR
description:
  zh: 让学习率按多项式衰减到零。
  en: Lowers the learning rate to zero along a polynomial.
signature: (optimizer, total_iters=5, power=1.0, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.PolynomialDecay
  signature: (learning_rate, decay_steps, end_lr=0.0001, power=1.0, cycle=False, last_epoch=-1, verbose=False)
recipe: optimizer.set_lr_scheduler(scheduler := paddle.optimizer.lr.PolynomialDecay(optimizer.get_lr(), total_iters, 0.0, power)) or scheduler
composite: true
by_keyword: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: total_iters
    paddle: decay_steps
    note:
      zh: 用多少步衰减到终点。
      en: The steps taken to reach the end.
    set: '5'
  - torch: power
    paddle: power
    note:
      zh: 多项式的次数，为 1 即线性衰减。
      en: The polynomial's degree; 1 gives a linear decay.
  - torch: last_epoch
    paddle: last_epoch
  - paddle: end_lr
    note:
      zh: 衰减结束时的学习率，PyTorch 总是衰减到零。
      en: The rate at the end of the decay; PyTorch always ends at zero.
    set: '0.0'
  - paddle: cycle
    note:
      zh: 到达终点后是否回升并再次衰减。
      en: Whether the rate rises and decays again after the end.
  - paddle: verbose
examples:
  - for: [optimizer]
    note:
      zh: 先用初始学习率创建调度器，再把它交给优化器。优化器已经建好时，初始学习率取 `optimizer.get_lr()`，再调用 `optimizer.set_lr_scheduler(scheduler)`。
      en: Build the scheduler from the initial rate, then hand it to the optimiser. For an optimiser that exists already, take the rate from `optimizer.get_lr()` and call `optimizer.set_lr_scheduler(scheduler)`.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=4)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      scheduler = paddle.optimizer.lr.PolynomialDecay(0.1, decay_steps=4, end_lr=0.0)
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - title:
      zh: 逐轮的学习率
      en: The rate at each step
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.PolynomialLR(
          optimizer, total_iters=4, power=2.0
      )
      rates = []
      for epoch in range(7):
          rates.append(optimizer.param_groups[0]['lr'])
          optimizer.step()
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.PolynomialDecay(
          0.1, decay_steps=4, end_lr=0.0, power=2.0
      )
      optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=[w])
      rates = []
      for epoch in range(7):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
  - title:
      zh: 从中途恢复
      en: Resuming part of the way through
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, 8)
      for epoch in range(3):
          scheduler.step()
      scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, 8, last_epoch=2)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.param_groups[0]['lr'])
          scheduler.step()
      result = rates
    paddle: |-
      scheduler = paddle.optimizer.lr.PolynomialDecay(0.1, 8, end_lr=0.0)
      for epoch in range(3):
          scheduler.step()
      rates = []
      for epoch in range(3):
          rates.append(scheduler())
          scheduler.step()
      result = rates
