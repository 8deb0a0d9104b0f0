api: torch.optim.Optimizer.load_state_dict
description:
  zh: 恢复优化器的状态，如动量和二阶矩。
  en: Restores an optimiser's state, such as its momentum and second moments.
signature: (state_dict)
paddle:
  api: paddle.optimizer.Optimizer.load_state_dict
  signature: (state_dict)
prose:
  zh: 只能载入 Paddle 优化器导出的状态，它按参数自动生成的名字（如 `linear_0.w_0`）匹配。在同一进程中重建模型会改变这些名字，使第一次 `step` 报错；这时要把每次的建模和训练都放进 `with paddle.utils.unique_name.guard():`。
  en: It loads only a Paddle optimiser's state, matched by the generated names of the parameters, such as `linear_0.w_0`. Rebuilding the model in one process changes them, and the first `step` raises; then put each round of building and training inside `with paddle.utils.unique_name.guard():`.
params:
  - torch: state_dict
    paddle: state_dict
    note:
      zh: 同一框架的优化器用 `state_dict` 导出的状态。
      en: The state that an optimiser of the same framework gave through `state_dict`.
examples:
  - torch: |-
      optimizer = torch.optim.Adam(torch.nn.Linear(2, 1).parameters())
      optimizer.load_state_dict(torch.load('optimizer.pt'))
    paddle: |-
      optimizer = paddle.optimizer.Adam(parameters=paddle.nn.Linear(2, 1).parameters())
      optimizer.load_state_dict(paddle.load('optimizer.pdopt'))
    skip:
      zh: 需要先前保存的检查点。
      en: Needs a checkpoint that was saved earlier.
  - title:
      zh: 从检查点继续训练
      en: Resuming from a checkpoint
    note:
      zh: Paddle 按参数自动生成的名字匹配状态。在同一进程中重建模型时，要用 `unique_name.guard()` 让编号从头开始；状态在第一次 `step` 时才取名，所以训练也要放在其中。
      en: Paddle matches state by the generated names of the parameters. When the model is rebuilt in one process, restart the numbering with `unique_name.guard()`. State is named at the first `step`, so the training goes inside it too.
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
older:
  - paddle:
      api: paddle.optimizer.Optimizer.set_state_dict
caveats:
  - note:
      zh: 在同一进程中重建模型后再加载，Paddle 会在第一次 `step` 时报错：它按参数自动生成的 `name`（如 `linear_0.w_0`）匹配状态，重建会改变这些名字；PyTorch 按位置匹配。
      en: Loading after the model was rebuilt in the same process raises an error at Paddle's first `step`. It matches state by each parameter's generated `name`, such as `linear_0.w_0`, which rebuilding changes; PyTorch goes by position.
    inputs: [saved-or-loaded]
    markdown: false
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
    remedy: |-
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
  - note:
      zh: 恢复训练时，手动调整过的学习率和 `betas` 等超参数在 Paddle 中会丢失：状态里没有它们，仍沿用构造时的值。请另行保存。
      en: "On resuming, a rate that was adjusted by hand is lost in Paddle, as are hyperparameters such as `betas`: the state holds none of them, so the constructor's values stay in force. Save them separately."
    inputs: [saved-or-loaded]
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
    remedy: |-
      saved = paddle.optimizer.SGD(learning_rate=0.01, parameters=[w])
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      optimizer.load_state_dict(saved.state_dict())
      optimizer.set_lr(saved.get_lr())
      result = optimizer.get_lr()
