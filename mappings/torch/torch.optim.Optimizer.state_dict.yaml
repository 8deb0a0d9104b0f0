api: torch.optim.Optimizer.state_dict
description:
  zh: 导出优化器的状态，供保存后继续训练。
  en: Exports an optimiser's state, so that training can be resumed.
signature: ()
paddle:
  api: paddle.optimizer.Optimizer.state_dict
  signature: ()
recipe: self.state_dict()
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 `'state'` 和 `'param_groups'` 两项；Paddle 返回以参数名加状态名为键的扁平字典，用了调度器时还有 `'LR_Scheduler'`。两种格式不能互相加载。
    en: PyTorch returns `'state'` and `'param_groups'`. Paddle returns a flat dict keyed by parameter name and state name, with `'LR_Scheduler'` if there is a scheduler. Neither loads the other's format.
examples:
  - for: [returns]
    note:
      zh: 只是保存再载入时无需改动；读取其中的某一项时，才要换成 Paddle 的键。
      en: Saving and loading it needs no change; only code that reads an entry needs Paddle's key.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      optimizer = torch.optim.Adam([w])
      w.sum().backward()
      optimizer.step()
      result = optimizer.state_dict()['state'][0]['exp_avg']
    paddle: |-
      optimizer = paddle.optimizer.Adam(parameters=[w])
      w.sum().backward()
      optimizer.step()
      result = optimizer.state_dict()[f'{w.name}_moment1_0']
  - title:
      zh: 几步之后的两个矩
      en: Both moments after several steps
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.Adam([w], lr=0.1)
      for step in range(3):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      state = optimizer.state_dict()['state'][0]
      result = state['exp_avg'], state['exp_avg_sq']
    paddle: |-
      optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=[w])
      for step in range(3):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      state = optimizer.state_dict()
      result = state[f'{w.name}_moment1_0'], state[f'{w.name}_moment2_0']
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
caveats:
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
