api: torch.optim.Optimizer.load_state_dict
description:
  zh: 恢复优化器的状态，如动量和二阶矩。
  en: Restores an optimiser's state, such as its momentum and second moments.
signature: (state_dict)
paddle:
  api: paddle.optimizer.Optimizer.load_state_dict
  signature: (state_dict)
params:
  - torch: state_dict
    paddle: state_dict
    note:
      zh: 同一框架的优化器用 `state_dict` 导出的状态。
      en: The state that an optimiser of the same framework gave through `state_dict`.
examples:
  - title:
      zh: 从检查点继续训练
      en: Resuming from a checkpoint
    note:
      zh: '`unique_name.guard()` 让自动编号从头开始，效果如同换了一个进程。状态在第一次 `step` 时才取名，所以训练也要放在其中。'
      en: '`unique_name.guard()` restarts the automatic numbering, as a new process would. State is named at the first `step`, so the training goes inside it too.'
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      def train(checkpoint=None):
          model = torch.nn.Linear(2, 1)
          optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
          if checkpoint:
              model.load_state_dict(checkpoint['model'])
              optimizer.load_state_dict(checkpoint['optimizer'])
          for _ in range(3):
              (model(x) ** 2).sum().backward()
              optimizer.step()
              optimizer.zero_grad()
          torch.save({'model': model.state_dict(), 'optimizer': optimizer.state_dict()}, 'checkpoint')
          return model(x)

      train()
      result = train(torch.load('checkpoint'))
    paddle: |-
      def train(checkpoint=None):
          model = paddle.nn.Linear(2, 1)
          optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=model.parameters())
          if checkpoint:
              model.load_state_dict(checkpoint['model'])
              optimizer.load_state_dict(checkpoint['optimizer'])
          for _ in range(3):
              (model(x) ** 2).sum().backward()
              optimizer.step()
              optimizer.zero_grad()
          paddle.save({'model': model.state_dict(), 'optimizer': optimizer.state_dict()}, 'checkpoint')
          return model(x)

      with paddle.utils.unique_name.guard():
          train()
      with paddle.utils.unique_name.guard():
          result = train(paddle.load('checkpoint'))
  - title:
      zh: 连同学习率一起恢复
      en: Restoring the learning rate too
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      saved = torch.optim.SGD([w], lr=0.01)
      optimizer = torch.optim.SGD([w], lr=0.1)
      optimizer.load_state_dict(saved.state_dict())
      result = optimizer.param_groups[0]['lr']
    paddle: |-
      saved = paddle.optimizer.SGD(learning_rate=0.01, parameters=[w])
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      state, lr = saved.state_dict(), saved.get_lr()
      optimizer.load_state_dict(state)
      optimizer.set_lr(lr)
      result = optimizer.get_lr()
caveats:
  - note:
      zh: Paddle 按参数自动生成的 `name`（如 `linear_0.w_0`）对应状态，PyTorch 按参数的次序。在同一进程里重建模型会改变这些名字，恢复后的第一次 `step` 才报错。
      en: Paddle matches state by each parameter's generated `name`, such as `linear_0.w_0`, and PyTorch by position. Rebuilding the model in one process changes the names, and the error comes only at the first `step` after loading.
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: |-
        def train(checkpoint=None):
            model = torch.nn.Linear(2, 1)
            optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
            if checkpoint:
                model.load_state_dict(checkpoint['model'])
                optimizer.load_state_dict(checkpoint['optimizer'])
            for _ in range(3):
                (model(x) ** 2).sum().backward()
                optimizer.step()
                optimizer.zero_grad()
            torch.save({'model': model.state_dict(), 'optimizer': optimizer.state_dict()}, 'checkpoint')
            return model(x)

        train()
        result = train(torch.load('checkpoint'))
      paddle: |-
        def train(checkpoint=None):
            model = paddle.nn.Linear(2, 1)
            optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=model.parameters())
            if checkpoint:
                model.load_state_dict(checkpoint['model'])
                optimizer.load_state_dict(checkpoint['optimizer'])
            for _ in range(3):
                (model(x) ** 2).sum().backward()
                optimizer.step()
                optimizer.zero_grad()
            paddle.save({'model': model.state_dict(), 'optimizer': optimizer.state_dict()}, 'checkpoint')
            return model(x)

        train()
        result = train(paddle.load('checkpoint'))
  - note:
      zh: Paddle 的状态里没有固定的学习率，也没有 `betas` 等超参数，恢复后用的仍是构造优化器时的值。手动调整过的学习率要另行保存。
      en: Paddle's state holds neither a fixed learning rate nor hyperparameters such as `betas`, so the constructor's values stay in force. Save a rate that you adjusted by hand separately.
    example:
      setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      torch: |-
        saved = torch.optim.SGD([w], lr=0.01)
        optimizer = torch.optim.SGD([w], lr=0.1)
        optimizer.load_state_dict(saved.state_dict())
        result = optimizer.param_groups[0]['lr']
      paddle: |-
        saved = paddle.optimizer.SGD(learning_rate=0.01, parameters=[w])
        optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
        optimizer.load_state_dict(saved.state_dict())
        result = optimizer.get_lr()
