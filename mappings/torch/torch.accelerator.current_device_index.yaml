api: torch.accelerator.current_device_index
description:
  zh: 当前加速设备的序号。
  en: The index of the current accelerator.
signature: ()
recipe: int(paddle.get_device().split(':')[1])
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
