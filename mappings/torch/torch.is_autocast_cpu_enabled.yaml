api: torch.is_autocast_cpu_enabled
description:
  zh: CPU 上的自动混合精度是否已打开；已弃用。
  en: Whether autocast is on for the CPU; deprecated.
signature: ()
paddle:
  api: paddle.is_autocast_enabled
  signature: (device_type=None)
params:
  - paddle: device_type
    set: '''cpu'''
    note:
      zh: 查询哪一种设备。
      en: The kind of device to ask about.
examples:
  - torch: result = torch.is_autocast_cpu_enabled()
    paddle: result = paddle.is_autocast_enabled('cpu')
caveats:
  - note:
      zh: 动态图下 Paddle 的自动混合精度在 CPU 上不起作用，所以在上下文之内也得到 `False`。
      en: In dynamic mode autocast does nothing on a CPU in Paddle, so the answer is `False` even inside the context.
    when:
      device: cpu
    example:
      torch: |-
        with torch.autocast('cpu'):
            result = torch.is_autocast_cpu_enabled()
      paddle: |-
        with paddle.amp.auto_cast(dtype='bfloat16'):
            result = paddle.is_autocast_enabled('cpu')
