api: torch.accelerator.set_device_index
description:
  zh: 选定当前的加速设备。
  en: Chooses the current accelerator.
signature: (device)
recipe: paddle.set_device(paddle.device.get_available_device()[device])
prose:
  zh: '`paddle.set_device` 接受 `''gpu:0''` 这样的设备名，而不是编号；`get_available_device()` 按编号列出这些名字。'
  en: '`paddle.set_device` takes a name such as `''gpu:0''`, not an index; `get_available_device()` lists those names in order.'
examples:
  - torch: torch.accelerator.set_device_index(0)
    paddle: paddle.set_device(paddle.device.get_available_device()[0])
    skip:
      zh: 需要加速设备。
      en: Needs an accelerator.
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
