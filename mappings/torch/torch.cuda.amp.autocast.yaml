api: torch.cuda.amp.autocast
description:
  zh: 在 GPU 上开启自动混合精度；PyTorch 已弃用它，改用 `torch.amp.autocast('cuda')`。
  en: Turns on automatic mixed precision on a GPU; PyTorch deprecates it for `torch.amp.autocast('cuda')`.
signature: (enabled=True, dtype=torch.float16, cache_enabled=True)
paddle:
  api: paddle.amp.auto_cast
  signature: (enable=True, custom_white_list=None, custom_black_list=None, level='O1', dtype='float16', use_promote=True)
by_keyword: true
params:
  - torch: enabled
    paddle: enable
  - torch: dtype
    paddle: dtype
  - torch: cache_enabled
  - paddle: custom_white_list
  - paddle: custom_black_list
  - paddle: level
  - paddle: use_promote
examples:
  - markdown: true
    setup: x = torch.ones(2, 2)
    torch: |-
      with torch.cuda.amp.autocast():
          result = x @ x
    paddle: |-
      with paddle.amp.auto_cast(dtype='float16'):
          result = x @ x
  - title:
      zh: 一步混合精度训练
      en: A mixed-precision training step
    setup: x, target = torch.randn(4, 3), torch.randn(4, 2)
    torch: |-
      model = nn.Linear(3, 2)
      optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
      scaler = torch.cuda.amp.GradScaler()
      for _ in range(3):
          optimizer.zero_grad()
          with torch.cuda.amp.autocast():
              loss = F.mse_loss(model(x), target)
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = model(x)
    paddle: |-
      model = nn.Linear(3, 2)
      optimizer = paddle.optimizer.SGD(0.1, model.parameters())
      scaler = paddle.amp.GradScaler()
      for _ in range(3):
          optimizer.zero_grad()
          with paddle.amp.auto_cast():
              loss = F.mse_loss(model(x), target)
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = model(x)
    skip:
      zh: 需要 GPU。
      en: It needs a GPU.
caveats:
  - shared: autocast_to_float32
    example:
      setup: x = torch.ones(2, 2)
      torch: |-
        with torch.cuda.amp.autocast(dtype=torch.float32):
            result = x @ x
      paddle: |-
        with paddle.amp.auto_cast(dtype=paddle.float32):
            result = x @ x
      skip:
        zh: 需要 GPU。
        en: It needs a GPU.
    remedy: |-
      with paddle.amp.auto_cast(enable=False):
          result = x.float() @ x.float()
  - shared: autocast_entered_twice
    example:
      setup: x = torch.ones(2, 2)
      torch: |-
        context = torch.cuda.amp.autocast()
        for _ in range(2):
            with context:
                result = x + 1
      paddle: |-
        context = paddle.amp.auto_cast(dtype='float16')
        for _ in range(2):
            with context:
                result = x + 1
      skip:
        zh: 需要 GPU。
        en: It needs a GPU.
    remedy: |-
      def context():
          return paddle.amp.auto_cast(dtype='float16')

      for _ in range(2):
          with context():
              result = x + 1
  - shared: autocast_operator_lists
alternatives:
  - api: paddle.cuda.amp.autocast
    note:
      zh: 参数的名字和顺序都与 PyTorch 相同，但不能指定算子名单和 `level`。
      en: It has PyTorch's parameter names and order, but takes no operator lists and no `level`.
