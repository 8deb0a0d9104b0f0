api: torch.cpu.amp.autocast
number: 372
description:
  zh: 在 CPU 上开启自动混合精度；PyTorch 已弃用它，改用 `torch.amp.autocast('cpu')`。
  en: Turns on automatic mixed precision on a CPU; PyTorch deprecates it for `torch.amp.autocast('cpu')`.
signature: (enabled=True, dtype=torch.bfloat16, cache_enabled=True)
paddle:
  api: paddle.amp.auto_cast
  signature: (enable=True, custom_white_list=None, custom_black_list=None, level='O1', dtype='float16', use_promote=True)
by_keyword: true
params:
  - torch: enabled
    paddle: enable
  - torch: dtype
    paddle: dtype
    set: "'bfloat16'"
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
      with torch.cpu.amp.autocast():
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
        with torch.cpu.amp.autocast():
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
        with torch.cpu.amp.autocast():
            result = (x @ x).dtype
      paddle: |
        paddle.enable_static()
        x = paddle.ones([2, 2])
        with paddle.amp.auto_cast():
            result = (x @ x).dtype
  - shared: master_grad_elsewhere
alternatives:
  - api: paddle.autocast
    url: search
    note:
      zh: 参数名与 PyTorch 相同，但不理会 `device_type`，`dtype` 默认总是 `'float16'`。
      en: It has PyTorch's parameter names, but ignores `device_type`, and `dtype` always defaults to `'float16'`.
paconvert:
  replaces: PaConvert's rule leaves `dtype` at Paddle's float16, where torch takes bfloat16.
