api: torch.optim.Optimizer._group_tensors_by_device_and_dtype
description:
  zh: 按设备和数据类型给 Tensor 分组。
  en: Groups tensors by device and data type.
state: removable
reason:
  zh: 它只用来选择优化器的更快实现。保留逐个参数更新的那条路径即可。
  en: It only chooses a faster implementation of an optimiser. Keep the path that updates one parameter at a time.
signature: (tensorlistlist, with_indices=False)
