api: torch.is_autocast_enabled
description:
  zh: 当前是否处于自动混合精度之中。
  en: Whether autocast is on now.
signature: (device_type='cuda')
paddle:
  api: paddle.is_autocast_enabled
  signature: (device_type=None)
params:
  - torch: device_type
    paddle: device_type
    same_default: true
    note:
      zh: 查询哪类设备，如 `'cpu'` 或 `'cuda'`。
      en: The kind of device to ask about, such as `'cpu'` or `'cuda'`.
examples:
  - torch: result = torch.is_autocast_enabled('cpu')
    paddle: result = paddle.is_autocast_enabled('cpu')
caveats:
  - note:
      zh: 在 CPU 的动态图下，Paddle 的混合精度不生效，所以上下文之内也得到 `False`。
      en: In dynamic mode on a CPU, Paddle's autocast has no effect, so this is `False` inside the context too.
    if: device_type == 'cpu'
    when:
      device: cpu
    example:
      torch: |-
        with torch.autocast('cpu', dtype=torch.bfloat16):
            result = torch.is_autocast_enabled('cpu')
      paddle: |-
        with paddle.autocast('cpu', dtype=paddle.bfloat16):
            result = paddle.is_autocast_enabled('cpu')
