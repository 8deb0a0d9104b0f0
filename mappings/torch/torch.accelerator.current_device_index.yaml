api: torch.accelerator.current_device_index
description:
  zh: 当前加速设备的序号。
  en: The index of the current accelerator.
signature: ()
paddle:
  api: paddle.device.current_device
  signature: ()
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
