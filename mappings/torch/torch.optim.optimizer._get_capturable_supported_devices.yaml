api: torch.optim.optimizer._get_capturable_supported_devices
description:
  zh: 列出可以把更新录入图中的设备。
  en: Lists the devices on which an update can be captured in a graph.
state: removable
reason:
  zh: 它只用来选择优化器的更快实现。保留逐个参数更新的那条路径即可。
  en: It only chooses a faster implementation of an optimiser. Keep the path that updates one parameter at a time.
signature: (supports_xla=True)
