api: torch.autocast
number: 307
description:
  zh: 开启自动混合精度的上下文管理器，也可用作装饰器。
  en: A context manager, or decorator, that turns on automatic mixed precision.
signature: (device_type, dtype=None, enabled=True, cache_enabled=None)
paddle:
  api: paddle.amp.auto_cast
  signature: (enable=True, custom_white_list=None, custom_black_list=None, level='O1', dtype='float16', use_promote=True)
by_keyword: true
params:
  - torch: device_type
  - torch: dtype
    paddle: dtype
    note:
      zh: 低精度计算采用的数据类型。PyTorch 的默认值随 `device_type` 而定：CPU 上是 bfloat16，CUDA 上是 float16。删去 `device_type` 时，要按原来的设备写明它。
      en: "The data type of the low-precision computation. PyTorch's default follows `device_type`: bfloat16 on a CPU, float16 on CUDA. When you drop `device_type`, state the type that went with it."
    set: "'bfloat16' if device_type == 'cpu' else 'float16'"
  - torch: enabled
    paddle: enable
  - torch: cache_enabled
  - paddle: custom_white_list
  - paddle: custom_black_list
  - paddle: level
  - paddle: use_promote
examples:
  - for: [dtype]
    title:
      zh: 在 CPU 上用 PIR 静态图得到 bfloat16
      en: bfloat16 on a CPU, with a PIR static graph
    note:
      zh: 上下文之内的乘法是 bfloat16；退出之后 AMP 状态恢复，同一个乘法回到 float32。
      en: Inside the context the product is bfloat16. On exit the AMP state is restored, and the same product is float32 again.
    torch: |
      x = torch.ones(2, 2)
      with torch.autocast('cpu'):
          inside = x @ x
      after = x @ x
      result = [inside.dtype, after.dtype]
    paddle: |
      paddle.enable_static()
      x = paddle.ones([2, 2])
      with paddle.amp.auto_cast(dtype='bfloat16'):
          inside = x @ x
      after = x @ x
      result = [inside.dtype, after.dtype]
caveats:
  - when: {device: cpu, mode: dynamic}
    note:
      zh: 动态图下 `auto_cast` 在 CPU 上不起作用：它只给出警告，计算仍是 float32。PIR 静态图则会插入类型转换。
      en: "In dynamic mode `auto_cast` has no effect on a CPU: it warns, and computes in float32. Under PIR, casts are inserted."
    example:
      setup: x = torch.ones(2, 2)
      torch: |
        with torch.autocast('cpu'):
            result = x @ x
      paddle: |
        with paddle.amp.auto_cast(dtype='bfloat16'):
            result = x @ x
  - when: {device: cpu, mode: pir}
    note:
      zh: PIR 下沿用 Paddle 默认的 `'float16'`，在 CPU 上会抛出 `TypeError`，所以必须写明 `dtype`。
      en: Under PIR, Paddle's default `'float16'` raises `TypeError` on a CPU, so `dtype` must be given.
    example:
      torch: |
        x = torch.ones(2, 2)
        with torch.autocast('cpu'):
            result = (x @ x).dtype
      paddle: |
        paddle.enable_static()
        x = paddle.ones([2, 2])
        with paddle.amp.auto_cast():
            result = (x @ x).dtype
  - note:
      zh: PyTorch 的默认值 `dtype=None` 不能原样传给 Paddle，否则会抛出 `AttributeError`。
      en: PyTorch's default, `dtype=None`, cannot be passed on to Paddle, which raises `AttributeError`.
    example:
      setup: x = torch.ones(2)
      torch: |
        with torch.autocast('cpu', dtype=None):
            result = x + 1
      paddle: |
        with paddle.amp.auto_cast(dtype=None):
            result = x + 1
  - shared: master_grad_elsewhere
alternatives:
  - api: paddle.autocast
    url: search
    note:
      zh: 参数名与 PyTorch 相同，但不理会 `device_type`，`dtype` 默认总是 `'float16'`。
      en: It has PyTorch's parameter names, but ignores `device_type`, and `dtype` always defaults to `'float16'`.
paconvert:
  replaces: PaConvert's rule only changes the prefix, so a CPU gets float16 and not bfloat16.
  assume:
    device_type: paddle.get_device().split(':')[0].replace('gpu', 'cuda')
