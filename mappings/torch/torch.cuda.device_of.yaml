api: torch.cuda.device_of
description:
  zh: 暂时切换到某个 Tensor 所在的设备。
  en: Changes to a tensor's device for a while.
signature: (obj)
recipe: paddle.device.device_guard(obj.place)
