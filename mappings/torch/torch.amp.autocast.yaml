api: torch.amp.autocast
description:
  zh: 开启自动混合精度的上下文管理器，也可用作装饰器。
  en: A context manager, or decorator, that turns on automatic mixed precision.
signature: (device_type, dtype=None, enabled=True, cache_enabled=None)
paddle:
  api: paddle.amp.auto_cast
  signature: (enable=True, custom_white_list=None, custom_black_list=None, level='O1', dtype='float16', use_promote=True)
by_keyword: true
prose:
  zh: '`auto_cast` 作用于当前设备，不区分设备类型，所以在 GPU 上运行的程序里，只针对 CPU 的 `autocast(''cpu'')` 要删去，不要转换。'
  en: Paddle's `auto_cast` acts on the current device, whatever its type, so in a program that runs on a GPU, remove a CPU-only `autocast('cpu')` instead of converting it.
params:
  - torch: device_type
  - torch: dtype
    paddle: dtype
    note:
      zh: 低精度计算采用的数据类型；PyTorch 的默认值随 `device_type` 而定。
      en: The data type of the low-precision computation; PyTorch's default depends on `device_type`.
    set: "'bfloat16' if device_type == 'cpu' else 'float16'"
  - torch: enabled
    paddle: enable
  - torch: cache_enabled
  - paddle: custom_white_list
  - paddle: custom_black_list
  - paddle: level
  - paddle: use_promote
examples:
  - markdown: true
    setup: x = torch.ones(2, 2)
    torch: |-
      with torch.amp.autocast('cuda'):
          result = x @ x
    paddle: |-
      with paddle.amp.auto_cast(dtype='float16'):
          result = x @ x
  - title:
      zh: 一步混合精度训练
      en: A mixed-precision training step
    note:
      zh: 这里没有 GPU，两边都发出警告，以 float32 计算且不缩放损失，所以比较的只是写法和更新后的权重，没有比较 float16 的数值。NumPy 2.4 起的问题见 `torch.amp.GradScaler`。
      en: With no GPU here, both sides warn, compute in float32 and leave the loss unscaled. So the calls and the updated weights were compared, and float16 values were not. See `torch.amp.GradScaler` for a fault with NumPy 2.4 and later.
    setup: x, target = torch.randn(4, 3), torch.randn(4, 2)
    torch: |-
      model = nn.Linear(3, 2)
      optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
      scaler = torch.amp.GradScaler('cuda')
      for _ in range(3):
          optimizer.zero_grad()
          with torch.amp.autocast('cuda'):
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
          with paddle.amp.auto_cast(dtype='float16'):
              loss = F.mse_loss(model(x), target)
          scaler.scale(loss).backward()
          scaler.step(optimizer)
          scaler.update()
      result = model(x)
  - for: [dtype, enabled]
    title:
      zh: 嵌套与恢复（PIR 静态图）
      en: Nesting and restoring, in a PIR static graph
    note:
      zh: 在 CPU 上只有 PIR 才插入类型转换。每个内层退出后，外层的设置都会恢复。`finally` 切回动态图，否则之后的 `backward()` 会失败。
      en: On a CPU only PIR inserts casts. Each inner block gives the outer settings back when it ends. The `finally` returns to dynamic mode, without which a later `backward()` fails.
    torch: |-
      x = torch.ones(2, 2)
      result = []
      with torch.amp.autocast('cpu'):
          result.append((x @ x).dtype)  # bfloat16
          with torch.amp.autocast('cpu', enabled=False):
              result.append((x @ x).dtype)  # float32
          with torch.amp.autocast('cpu', dtype=torch.float16):
              result.append(torch.get_autocast_dtype('cpu') == torch.float16)
          result.append((x @ x).dtype)  # bfloat16
      result.append((x @ x).dtype)  # float32

      w = torch.ones(2, requires_grad=True)
      w.sum().backward()
      result.append(w.grad)
    paddle: |-
      paddle.enable_static()
      try:
          with paddle.static.program_guard(paddle.static.Program()):
              x = paddle.ones([2, 2])
              result = []
              with paddle.amp.auto_cast(dtype='bfloat16'):
                  result.append((x @ x).dtype)  # bfloat16
                  with paddle.amp.auto_cast(enable=False):
                      result.append((x @ x).dtype)  # float32
                  with paddle.amp.auto_cast(dtype='float16'):
                      result.append(paddle.get_autocast_dtype() == 'float16')
                  result.append((x @ x).dtype)  # bfloat16
              result.append((x @ x).dtype)  # float32
      finally:
          paddle.disable_static()

      w = paddle.ones([2], requires_grad=True)
      w.sum().backward()
      result.append(w.grad)
  - for: [level, use_promote]
    title:
      zh: '`level` 与 `use_promote` 同样可以嵌套'
      en: '`level` and `use_promote` nest too'
    note:
      zh: PyTorch 没有这两个参数，它的一侧用手写的类型转换得到同样的精度。`'O2'` 让 `softmax` 留在低精度；再加上 `use_promote=False`，float32 的输入也会被降低精度。
      en: PyTorch has neither, so its half casts by hand to the same types. `'O2'` keeps `softmax` in low precision; with `use_promote=False` it lowers float32 inputs as well.
    torch: |-
      x = torch.ones(2, 2)
      with torch.amp.autocast('cpu'):
          o1 = [(x @ x).float().softmax(-1).dtype, F.relu(x).dtype]
          o2 = [(x @ x).softmax(-1).dtype, F.relu(x).dtype]
          unpromoted = [(x @ x).softmax(-1).dtype, F.relu(x.bfloat16()).dtype]
      result = [o1, o2, unpromoted, o2, o1]
    paddle: |-
      paddle.enable_static()
      try:
          with paddle.static.program_guard(paddle.static.Program()):
              x = paddle.ones([2, 2])

              def types():
                  return [F.softmax(x @ x).dtype, F.relu(x).dtype]

              with paddle.amp.auto_cast(dtype='bfloat16'):
                  result = [types()]  # float32, float32
                  with paddle.amp.auto_cast(dtype='bfloat16', level='O2'):
                      result.append(types())  # bfloat16, float32
                      with paddle.amp.auto_cast(dtype='bfloat16', level='O2', use_promote=False):
                          result.append(types())  # bfloat16, bfloat16
                      result.append(types())  # bfloat16, float32
                  result.append(types())  # float32, float32
      finally:
          paddle.disable_static()
  - title:
      zh: PIR 下的 `master_grad`
      en: '`master_grad` under PIR'
    note:
      zh: "`master_grad` 是 `paddle.amp.decorate` 的参数，只在 `'O2'` 下生效，相当于 PyTorch 的 `grad_dtype`。PIR 下由 `decorate` 返回的优化器在更新之前把梯度转成 float32；这里读的是更新算子的输入类型，没有执行这张图。动态图下则由 `auto_cast` 注册反向钩子来完成，那需要 GPU，没有运行过。"
      en: "`master_grad` is an argument of `paddle.amp.decorate`, acts only at `'O2'`, and does the job of PyTorch's `grad_dtype`. Under PIR the optimiser that `decorate` returns casts each gradient to float32 before the update; this reads the types that the update is given, and does not execute the graph. In dynamic mode `auto_cast` registers a backward hook for it, which needs a GPU and was not run."
    torch: |-
      result = []
      for master_grad in (False, True):
          model = nn.Linear(2, 2, bias=False).bfloat16()
          model.weight.grad_dtype = torch.float32 if master_grad else torch.bfloat16
          with torch.amp.autocast('cpu'):
              loss = model(torch.ones(2, 2)).sum()
          loss.backward()
          result.append([model.weight.dtype, model.weight.grad.dtype])
    paddle: |-
      result = []
      paddle.enable_static()
      try:
          for master_grad in (False, True):
              with paddle.static.program_guard(paddle.static.Program(), paddle.static.Program()):
                  model = nn.Linear(2, 2, bias_attr=False)
                  optimizer = paddle.optimizer.SGD(parameters=model.parameters())
                  model, optimizer = paddle.amp.decorate(model, optimizer, level='O2', dtype='bfloat16', master_grad=master_grad)
                  with paddle.amp.auto_cast(dtype='bfloat16', level='O2'):
                      loss = model(paddle.ones([2, 2])).sum()
                  optimizer.minimize(loss)
                  update = paddle.static.default_main_program().global_block().ops[-1]
                  given = dict(zip(update.get_input_names(), update.operands_source()))
                  result.append([given['param'].dtype, given['grad'].dtype])
      finally:
          paddle.disable_static()
caveats:
  - shared: autocast_off_on_cpu
    if: device_type == 'cpu' and enabled
    when:
      device: cpu
      mode: dynamic
    example:
      setup: x = torch.ones(2, 2)
      torch: |-
        with torch.amp.autocast('cpu'):
            result = x @ x
      paddle: |-
        with paddle.amp.auto_cast(dtype='bfloat16'):
            result = x @ x
  - shared: autocast_float16_on_cpu
    markdown: false
    if: device_type == 'cpu' and enabled and dtype == torch.float16
    when:
      device: cpu
      mode: pir
    example:
      torch: |-
        x = torch.ones(2, 2)
        with torch.amp.autocast('cpu', dtype=torch.float16):
            result = (x @ x).dtype
      paddle: |-
        paddle.enable_static()
        try:
            with paddle.static.program_guard(paddle.static.Program()):
                x = paddle.ones([2, 2])
                with paddle.amp.auto_cast(dtype='float16'):
                    result = (x @ x).dtype
        finally:
            paddle.disable_static()
  - shared: autocast_to_float32
    example:
      setup: x = torch.ones(2, 2)
      torch: |-
        with torch.amp.autocast('cuda', dtype=torch.float32):
            result = x @ x
      paddle: |-
        with paddle.amp.auto_cast(dtype=paddle.float32):
            result = x @ x
    remedy: |-
      with paddle.amp.auto_cast(enable=False):
          result = x.float() @ x.float()
  - shared: autocast_dtype_none
    example:
      setup: x = torch.ones(2, 2)
      torch: |-
        with torch.amp.autocast('cuda', dtype=None):
            result = x + 1
      paddle: |-
        with paddle.amp.auto_cast(dtype=None):
            result = x + 1
    fix: {arguments: {dtype: "'bfloat16' if device_type == 'cpu' else 'float16'"}}
  - shared: autocast_entered_twice
    example:
      setup: x = torch.ones(2, 2)
      torch: |-
        context = torch.amp.autocast('cuda')
        for _ in range(2):
            with context:
                result = x + 1
      paddle: |-
        context = paddle.amp.auto_cast(dtype='float16')
        for _ in range(2):
            with context:
                result = x + 1
    remedy: |-
      def context():
          return paddle.amp.auto_cast(dtype='float16')

      for _ in range(2):
          with context():
              result = x + 1
  - shared: autocast_operator_lists
    example:
      torch: |-
        x = torch.ones(1, 2, 2)
        with torch.amp.autocast('cpu'):
            result = torch.bmm(x, x).dtype
      paddle: |-
        paddle.enable_static()
        try:
            with paddle.static.program_guard(paddle.static.Program()):
                x = paddle.ones([1, 2, 2])
                with paddle.amp.auto_cast(dtype='bfloat16'):
                    result = paddle.bmm(x, x).dtype
        finally:
            paddle.disable_static()
    remedy: |-
      paddle.enable_static()
      try:
          with paddle.static.program_guard(paddle.static.Program()):
              x = paddle.ones([1, 2, 2])
              with paddle.amp.auto_cast(dtype='bfloat16'):
                  result = paddle.matmul(x, x).dtype
      finally:
          paddle.disable_static()
  - shared: master_grad_elsewhere
    markdown: false
    namesake: paddle.amp.decorate
    when:
      device: cpu
      mode: dynamic
    example:
      setup: x = torch.ones(2, 2)
      torch: |-
        model = nn.Linear(2, 2).bfloat16()
        model.weight.grad_dtype = torch.float32
        with torch.amp.autocast('cpu'):
            loss = model(x).sum()
        loss.backward()
        result = [model.weight.dtype, model.weight.grad.dtype]
      paddle: |-
        model = paddle.amp.decorate(nn.Linear(2, 2), level='O2', dtype='bfloat16', master_grad=True)
        with paddle.amp.auto_cast(dtype='bfloat16', level='O2'):
            loss = model(x).sum()
        loss.backward()
        result = [model.weight.dtype, model.weight.grad.dtype]
alternatives:
  - api: paddle.amp.autocast
    note:
      zh: 参数名与 PyTorch 相同，但不理会 `device_type`，`dtype` 默认总是 `'float16'`。
      en: It has PyTorch's parameter names, but ignores `device_type`, and `dtype` always defaults to `'float16'`.
paconvert:
  assume:
    device_type: paddle.get_device().split(':')[0].replace('gpu', 'cuda')
