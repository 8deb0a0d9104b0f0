api: torch.get_device_module
description:
  zh: 返回管理某类设备的模块。
  en: Returns the module that manages a kind of device.
signature: (device=None)
paddle:
  api: paddle.get_device_module
  signature: (device=None)
params:
  - torch: device
    paddle: device
    note:
      zh: 要查询的设备，不指定时取当前可用的设备。
      en: The device to look up; the one currently available if left out.
probe:
  skip:
    zh: 返回的是各框架自己的模块，无法比较。
    en: Each returns a module of its own framework, which cannot be compared.
caveats:
  - note:
      zh: 在 CPU 模块上调用 `is_available`、`current_device` 或 `synchronize` 时 Paddle 会报错，它没有这些函数。
      en: On the CPU module, `is_available`, `current_device` and `synchronize` raise, as Paddle lacks them.
    if: device in (None, 'cpu')
    inputs: [member-read]
    when:
      device: cpu
    example:
      torch: result = torch.get_device_module('cpu').is_available()
      paddle: result = paddle.get_device_module('cpu').is_available()
    remedy: 'True  # A CPU is always available.'
  - note:
      zh: CPU 模块的 `device_count()` 在 PyTorch 中是 1，在 Paddle 中是 0。
      en: The CPU module’s `device_count()` is 1 in PyTorch and 0 in Paddle.
    if: device in (None, 'cpu')
    inputs: [member-read]
    when:
      device: cpu
    example:
      torch: result = torch.get_device_module('cpu').device_count()
      paddle: result = paddle.get_device_module('cpu').device_count()
    remedy: max(1, paddle.get_device_module('cpu').device_count())
