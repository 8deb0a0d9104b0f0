api: torch.optim.lr_scheduler.LRScheduler
description:
  zh: 学习率调度器的基类，继承它并实现 `get_lr` 即可自定义调度。
  en: The base class of learning rate schedulers; subclass it and implement `get_lr` for a schedule of your own.
signature: (optimizer, last_epoch=-1)
paddle:
  api: paddle.optimizer.lr.LRScheduler
  signature: (learning_rate=0.1, last_epoch=-1, verbose=False)
composite: true
params:
  - torch: optimizer
    paddle: learning_rate
    differs: type
    note:
      zh: PyTorch 的调度器持有优化器并改写它的学习率；Paddle 的调度器只接收初始学习率，由优化器持有。
      en: PyTorch's scheduler holds the optimiser and rewrites its rate. Paddle's takes only the initial rate, and the optimiser holds it.
    convert: optimizer.get_lr()
  - torch: last_epoch
    paddle: last_epoch
  - paddle: verbose
examples:
  - for: [optimizer]
    note:
      zh: Paddle 的 `get_lr` 返回一个数而不是列表，初始学习率是 `base_lr` 而不是 `base_lrs`。
      en: Paddle's `get_lr` returns one number, not a list, and the initial rate is `base_lr`, not `base_lrs`.
    setup: w = torch.nn.Parameter(torch.ones(2))
    torch: |-
      class InverseRoot(torch.optim.lr_scheduler.LRScheduler):
          def get_lr(self):
              return [lr / (1 + self.last_epoch) ** 0.5 for lr in self.base_lrs]

      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = InverseRoot(optimizer)
      optimizer.step()
      scheduler.step()
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      class InverseRoot(paddle.optimizer.lr.LRScheduler):
          def get_lr(self):
              return self.base_lr / (1 + self.last_epoch) ** 0.5

      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scheduler = InverseRoot(optimizer.get_lr())
      optimizer.set_lr_scheduler(scheduler)
      optimizer.step()
      scheduler.step()
      result = optimizer.get_lr()
  - for: [optimizer]
    title:
      zh: 用于训练
      en: In training
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      class InverseRoot(torch.optim.lr_scheduler.LRScheduler):
          def get_lr(self):
              return [lr / (1 + self.last_epoch) ** 0.5 for lr in self.base_lrs]

      optimizer = torch.optim.SGD([w], lr=0.1)
      scheduler = InverseRoot(optimizer)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
    paddle: |-
      class InverseRoot(paddle.optimizer.lr.LRScheduler):
          def get_lr(self):
              return self.base_lr / (1 + self.last_epoch) ** 0.5

      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scheduler = InverseRoot(optimizer.get_lr())
      optimizer.set_lr_scheduler(scheduler)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
          scheduler.step()
      result = w
caveats:
  - note:
      zh: 调度器没有交给优化器时，Paddle 不会报错，学习率却始终不变。请把它作为 `learning_rate` 传给优化器，或调用 `optimizer.set_lr_scheduler(scheduler)`。
      en: If the scheduler is never handed to the optimiser, Paddle raises no error and the rate never changes. Pass it to the optimiser as `learning_rate`, or call `optimizer.set_lr_scheduler(scheduler)`.
    inputs: [later-use]
    usual: true
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        optimizer = torch.optim.SGD([w], lr=0.1)
        scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)
        rates = []
        for epoch in range(3):
            rates.append(optimizer.param_groups[0]['lr'])
            optimizer.step()
            scheduler.step()
        result = rates
      paddle: |-
        optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
        scheduler = paddle.optimizer.lr.ExponentialDecay(0.1, 0.5)
        rates = []
        for epoch in range(3):
            rates.append(optimizer.get_lr())
            optimizer.step()
            scheduler.step()
        result = rates
    remedy: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      scheduler = paddle.optimizer.lr.ExponentialDecay(0.1, 0.5)
      optimizer.set_lr_scheduler(scheduler)
      rates = []
      for epoch in range(3):
          rates.append(optimizer.get_lr())
          optimizer.step()
          scheduler.step()
      result = rates
